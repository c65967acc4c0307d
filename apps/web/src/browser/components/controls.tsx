import { useEffect, useState } from 'preact/hooks';

interface Props {
  readonly words: number;
  onWords(words: number): void;
  onQuery(query: string): void;
}

/** A pause in typing that is taken for the end of the question. */
const PAUSE_MS = 350;

export function Controls({ words, onWords, onQuery }: Props) {
  const [draft, setDraft] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => onQuery(draft.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <div class="controls">
      <label class="field">
        Question
        <input
          type="search"
          dir="auto"
          placeholder="What do you want to know?"
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && onQuery(draft.trim())}
        />
      </label>
      <label class="field">
        <span class="spread">
          Length <b aria-hidden="true">{words} words</b>
        </span>
        <input
          type="range"
          min={10}
          max={400}
          step={10}
          value={words}
          aria-valuetext={`${words} words`}
          onInput={({ currentTarget }) => onWords(currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}
