import { useEffect, useState } from 'preact/hooks';
import { markdownOf, type SummaryQuestion } from '../api.js';
import { problemOf } from '../problem.js';
import { SLOW_MS } from '../state/use-answer.js';
import { Dialog } from './dialog.js';
import { Icon } from './icon.js';

const CONFIRMATION_MS = 2000;

/** Safari lets a page copy only during the click, so the clipboard is handed a promise. */
async function copy(text: Promise<string>): Promise<void> {
  const blob = text.then((content) => new Blob([content], { type: 'text/plain' }));
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

export function CopyButton({ request }: { request: SummaryQuestion }) {
  const [copied, setCopied] = useState(false);
  const [overdue, setOverdue] = useState<AbortController>();
  const [byHand, setByHand] = useState<{ text?: string; problem?: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  function onClick() {
    if (overdue) return overdue.abort();
    const stop = new AbortController();
    const timer = setTimeout(() => setOverdue(stop), SLOW_MS);
    const markdown = markdownOf(request, stop.signal).finally(() => {
      clearTimeout(timer);
      setOverdue(undefined);
    });
    // A page that is not on HTTPS or loopback has no clipboard.
    const offer = async () => setByHand({ text: await markdown });
    copy(markdown)
      .then(() => setCopied(true), offer)
      .catch(
        (error: unknown) => stop.signal.aborted || setByHand({ problem: problemOf(error).message }),
      );
  }

  return (
    <>
      <button class="button" onClick={onClick}>
        <Icon name={copied ? 'done' : 'copy'} />
        <span aria-live="polite">
          {overdue ? 'Cancel copying' : copied ? 'Copied' : 'Copy as Markdown'}
        </span>
      </button>
      {byHand && (
        <Dialog title="Copy as Markdown" action="Close" onClose={() => setByHand(undefined)}>
          {byHand.problem ? (
            <p class="problem">{byHand.problem}</p>
          ) : (
            <label class="field">
              The browser keeps this page from the clipboard. Copy the text from here.
              <textarea
                readOnly
                rows={12}
                value={byHand.text}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </label>
          )}
        </Dialog>
      )}
    </>
  );
}
