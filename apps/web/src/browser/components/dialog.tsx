import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  readonly action: string;
  readonly children: ComponentChildren;
  /** Tells whether the dialog has done its job, and may close. */
  onSubmit?(): boolean;
  onClose(): void;
}

/** A modal form. The browser keeps the focus inside it, and gives it back afterwards. */
export function Dialog({ title, action, children, onSubmit, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <form method="dialog" onSubmit={(event) => onSubmit?.() === false && event.preventDefault()}>
        <h2 id={heading}>{title}</h2>
        {children}
        <div class="actions">
          {onSubmit && (
            <button type="button" class="button" onClick={() => dialog.current?.close()}>
              Close
            </button>
          )}
          <button class="button primary">{action}</button>
        </div>
      </form>
    </dialog>
  );
}
