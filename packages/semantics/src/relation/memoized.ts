/** Works out the value for a sentence or document on the first call for it. */
export function memoized<Value extends object>(work: (id: number) => Value) {
  const known = new Map<number, Value>();
  return (id: number): Value => {
    const value = known.get(id) ?? work(id);
    known.set(id, value);
    return value;
  };
}
