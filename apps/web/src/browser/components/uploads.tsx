import type { Intake } from '../state/use-intake.js';
import { counted } from '../wording.js';
import { RemedyForm } from './remedy-form.js';

/** What is on its way into the list, and what did not get there. */
export function Uploads({ intake }: { intake: Intake }) {
  const { uploads, remarks, retry, dismiss, tell } = intake;
  const pending = uploads.filter(({ problem }) => !problem);
  const started = pending.filter(({ isStarted }) => isStarted);
  return (
    <>
      {started.map((upload) => (
        <p class="note bar" role="status" key={upload.stop}>
          <span>Reading {upload.path}…</span>
          <button
            class="link"
            aria-label={`Cancel ${upload.path}`}
            onClick={() => dismiss([upload])}
          >
            Cancel
          </button>
        </p>
      ))}
      {pending.length > started.length && (
        <p class="note bar">
          <span>{counted(pending.length - started.length, 'more file')} to read</span>
          <button class="link" onClick={() => dismiss(pending)}>
            Cancel all
          </button>
        </p>
      )}
      {uploads.map(
        (upload) =>
          upload.problem && (
            <div class="problem" key={upload.stop}>
              <p role="alert">{upload.problem.message}</p>
              <RemedyForm
                problem={upload.problem}
                onRetry={(options) => retry(upload, options)}
                onDismiss={() => dismiss([upload])}
              />
            </div>
          ),
      )}
      {remarks.length > 0 && (
        <div class="note warning remarks" role="alert">
          {remarks.map((remark) => (
            <p>{remark}</p>
          ))}
          <button class="link" onClick={() => tell()}>
            Dismiss
          </button>
        </div>
      )}
    </>
  );
}
