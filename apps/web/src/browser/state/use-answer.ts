import { useEffect, useRef, useState } from 'preact/hooks';
import { Problem, problemOf } from '../problem.js';

export interface Answer<Question, Value> {
  /** While a new answer is on its way, this is the one before. */
  readonly value?: Value;
  /** The question that `value` answers. */
  readonly asked?: Question;
  readonly problem?: Problem;
  readonly busy: boolean;
  /** It has been busy for long enough that the user wonders. */
  readonly slow: boolean;
  retry(): void;
  cancel(): void;
}

interface Outcome<Question, Value> {
  readonly asked?: Question;
  readonly attempt?: number;
  readonly value?: Value;
  readonly problem?: Problem;
}

export const SLOW_MS = 2000;

/** Asks again whenever `question` is another object. Without a question there is no answer. */
export function useAnswer<Question, Value>(
  question: Question | undefined,
  ask: (question: Question, signal: AbortSignal) => Promise<Value>,
): Answer<Question, Value> {
  const [outcome, setOutcome] = useState<Outcome<Question, Value>>({});
  const [attempt, setAttempt] = useState(0);
  const [isLate, setLate] = useState(false);
  const asking = useRef<AbortController | undefined>(undefined);
  const settle = (result: Outcome<Question, Value>) =>
    setOutcome({ ...result, asked: question, attempt });

  useEffect(() => {
    if (question === undefined) return setOutcome({});
    const stale = (asking.current = new AbortController());
    ask(question, stale.signal).then(
      (value) => stale.signal.aborted || settle({ value }),
      (error: unknown) => stale.signal.aborted || settle({ problem: problemOf(error) }),
    );
    return () => stale.abort();
  }, [question, attempt]);

  const busy =
    question !== undefined && (outcome.asked !== question || outcome.attempt !== attempt);
  useEffect(() => {
    if (!busy) return setLate(false);
    const timer = setTimeout(() => setLate(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, [busy]);

  const { value, asked, problem } = question === undefined ? {} : outcome;
  return {
    value,
    asked,
    problem: busy ? undefined : problem,
    busy,
    slow: busy && isLate,
    retry: () => setAttempt(attempt + 1),
    cancel() {
      asking.current?.abort();
      settle({ problem: new Problem('cancelled', 'The request was cancelled.') });
    },
  };
}
