/** Works out each sentence's value on the first call for it. */
export function perSentence<Value extends object>(work: (sentence: number) => Value) {
  const known = new Map<number, Value>();
  return (sentence: number): Value => {
    const value = known.get(sentence) ?? work(sentence);
    known.set(sentence, value);
    return value;
  };
}
