import { useEffect, useState } from 'preact/hooks';
import { type Problem, problemOf } from '../problem.js';

export interface Answer<Value> {
  /** While a new answer is on its way, this is the one before. */
  readonly value?: Value;
  readonly problem?: Problem;
  readonly busy: boolean;
  retry(): void;
}

interface Outcome<Question, Value> {
  readonly question?: Question;
  readonly attempt?: number;
  readonly value?: Value;
  readonly problem?: Problem;
}

/** Asks again whenever `question` is another object. Without a question there is no answer. */
export function useAnswer<Question, Value>(
  question: Question | undefined,
  ask: (question: Question, signal: AbortSignal) => Promise<Value>,
): Answer<Value> {
  const [outcome, setOutcome] = useState<Outcome<Question, Value>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (question === undefined) return setOutcome({});
    const stale = new AbortController();
    const settle = (result: Outcome<Question, Value>) =>
      stale.signal.aborted || setOutcome({ ...result, question, attempt });
    ask(question, stale.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ problem: problemOf(error) }),
    );
    return () => stale.abort();
  }, [question, attempt]);
  const retry = () => setAttempt(attempt + 1);
  if (question === undefined) return { busy: false, retry };
  const { value, problem } = outcome;
  return {
    value,
    problem,
    retry,
    busy: outcome.question !== question || outcome.attempt !== attempt,
  };
}
