import type { ReadingOptions } from '../api.js';
import type { Problem, Remedy } from '../problem.js';

const ENCODINGS = [
  ['windows-1252', 'Western (Windows-1252)'],
  ['macintosh', 'Western (Mac)'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['windows-1253', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1255', 'Hebrew'],
  ['windows-1256', 'Arabic'],
  ['windows-1257', 'Baltic'],
  ['windows-874', 'Thai'],
  ['shift_jis', 'Japanese (Shift JIS)'],
  ['euc-jp', 'Japanese (EUC-JP)'],
  ['gb18030', 'Chinese, simplified'],
  ['big5', 'Chinese, traditional'],
  ['euc-kr', 'Korean'],
  ['utf-16le', 'Unicode (UTF-16)'],
];

/** Failures that say nothing about the file, so the same upload may yet succeed. */
const PASSING = ['offline', 'overloaded', 'shutting-down', 'worker-died', 'internal'];

function RemedyField({ option, choices }: Remedy) {
  if (option === 'reader') return <input type="hidden" name={option} value="text" />;
  const options = option === 'encoding' ? ENCODINGS : choices.map((choice) => [choice, choice]);
  return (
    <label class="field">
      {option === 'encoding' ? 'Encoding' : 'Column with the text'}
      {options.length > 0 ? (
        <select name={option}>
          {options.map(([value, label]) => (
            <option value={value}>{label}</option>
          ))}
        </select>
      ) : (
        <input type="text" name={option} required />
      )}
    </label>
  );
}

interface Props {
  readonly problem: Problem;
  onRetry(options: ReadingOptions): void;
  onDismiss(): void;
}

/** The ways on from a file that was refused. */
export function RemedyForm({ problem: { code, remedy }, onRetry, onDismiss }: Props) {
  return (
    <form
      class="remedy"
      onSubmit={(event) => {
        event.preventDefault();
        onRetry(Object.fromEntries(new FormData(event.currentTarget)));
      }}
    >
      {remedy && <RemedyField {...remedy} />}
      {(remedy || PASSING.includes(code)) && (
        <button class="link">
          {remedy?.option === 'reader' ? 'Read as plain text' : 'Read again'}
        </button>
      )}
      <button type="button" class="link" onClick={onDismiss}>
        Dismiss
      </button>
    </form>
  );
}
