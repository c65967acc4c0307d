import type { Answer } from '../state/use-answer.js';

/** Says so when an answer is slow or has failed, and offers the way on. */
export function Progress({ answer }: { answer: Answer<unknown, unknown> }) {
  const { slow, problem, cancel, retry } = answer;
  if (problem) {
    return (
      <div class="problem" role="alert">
        <p>{problem.message}</p>
        <button class="link" onClick={retry}>
          Try again
        </button>
      </div>
    );
  }
  if (!slow) return null;
  return (
    <p class="note bar" role="status">
      <span>Still waiting for the server…</span>
      <button class="link" onClick={cancel}>
        Cancel
      </button>
    </p>
  );
}
