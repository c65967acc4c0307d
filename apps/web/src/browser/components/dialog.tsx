import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  readonly action: string;
  readonly children: ComponentChildren;
  onSubmit?(fields: FormData): void;
  onClose(): void;
}

/** A modal form. The browser keeps the focus inside it, and gives it back afterwards. */
export function Dialog({ title, action, children, onSubmit, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <form
        method="dialog"
        onSubmit={({ currentTarget }) => onSubmit?.(new FormData(currentTarget))}
      >
        <h2 id={heading}>{title}</h2>
        {children}
        <div class="actions">
          {onSubmit && (
            <button type="button" class="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
          )}
          <button class="button primary">{action}</button>
        </div>
      </form>
    </dialog>
  );
}
