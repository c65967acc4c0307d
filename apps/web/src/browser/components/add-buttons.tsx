import { useRef, useState } from 'preact/hooks';
import { named } from '../dropped.js';
import type { Intake } from '../state/use-intake.js';
import { Dialog } from './dialog.js';
import { Icon } from './icon.js';

interface Draft {
  readonly text: string;
  readonly name: string;
  /** Why it was not added. */
  readonly fault?: string;
}

const BLANK: Draft = { text: '', name: '' };

export function AddButtons({ intake }: { intake: Intake }) {
  const picker = useRef<HTMLInputElement>(null);
  const [pasting, setPasting] = useState(false);
  // It outlives the dialog, which a stray Escape closes.
  const [draft, setDraft] = useState(BLANK);
  const edit = (some: Partial<Draft>) =>
    setDraft((before) => ({ ...before, ...some, fault: undefined }));

  function addDraft() {
    const fault = intake.addText(draft.text, draft.name);
    setDraft(fault ? { ...draft, fault } : BLANK);
    return !fault;
  }

  return (
    <>
      <div class="intake">
        <button class="button primary" onClick={() => picker.current?.click()}>
          <Icon name="add" /> Add files
        </button>
        <button class="button" onClick={() => setPasting(true)}>
          <Icon name="paste" /> Paste text
        </button>
        <p>PDF, Word, web pages, mail, subtitles or text. Drop files or folders anywhere.</p>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            intake.addFiles([...(currentTarget.files ?? [])].map(named));
            currentTarget.value = '';
          }}
        />
      </div>
      {pasting && (
        <Dialog
          title="Paste a document"
          action="Add"
          onSubmit={addDraft}
          onClose={() => setPasting(false)}
        >
          <label class="field">
            Text
            <textarea
              rows={12}
              dir="auto"
              value={draft.text}
              onInput={({ currentTarget }) => edit({ text: currentTarget.value })}
            />
          </label>
          <label class="field">
            Name, for citations (optional)
            <input
              type="text"
              autocomplete="off"
              value={draft.name}
              onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
            />
          </label>
          {draft.fault && (
            <p class="problem" role="alert">
              {draft.fault}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
