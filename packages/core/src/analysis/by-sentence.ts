/** A value that is filled in sentence by sentence, as far as it is read. */
export interface BySentence<Value> {
  /** Right for this sentence and those asked for before. */
  ofSentence(sentence: number): Value;
  all(): Value;
}

export function bySentence<Value>(
  firstToken: Int32Array,
  value: Value,
  fill: (sentence: number, tokens: readonly [first: number, end: number]) => void,
): BySentence<Value> {
  const count = firstToken.length - 1;
  const isFilled = new Uint8Array(count);
  let next = 0;
  function ofSentence(sentence: number): Value {
    if (!isFilled[sentence]) fill(sentence, [firstToken[sentence], firstToken[sentence + 1]]);
    isFilled[sentence] = 1;
    return value;
  }
  return {
    ofSentence,
    all() {
      for (; next < count; next++) ofSentence(next);
      return value;
    },
  };
}
