import { useEffect, useState } from 'preact/hooks';
import type { Settings } from '../state/use-settings.js';

interface Props {
  readonly settings: Settings;
  onChange(some: Partial<Settings>): void;
}

/** A pause in typing that is taken for the end of the question. */
const PAUSE_MS = 350;

export function Controls({ settings: { words, query, by }, onChange }: Props) {
  const [draft, setDraft] = useState(query);
  const ask = () => onChange({ query: draft.trim() });
  useEffect(() => {
    const timer = setTimeout(ask, PAUSE_MS);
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
          onKeyDown={({ key }) => key === 'Enter' && ask()}
        />
      </label>
      <label class="setting length">
        Length
        <input
          type="range"
          min={10}
          max={400}
          step={10}
          value={words}
          aria-valuetext={`${words} words`}
          onInput={({ currentTarget }) => onChange({ words: currentTarget.valueAsNumber })}
        />
        <b aria-hidden="true">{words} words</b>
      </label>
      <label class="setting">
        Group by
        <select value={by} onChange={({ currentTarget }) => onChange({ by: currentTarget.value })}>
          <option value="">Nothing</option>
          <option value="story">Story</option>
          <option value="day">Day</option>
          <option value="document">Document</option>
        </select>
      </label>
    </div>
  );
}
