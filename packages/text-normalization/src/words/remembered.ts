/** Entries in each of two generations. Enough for the words that recur from cluster to cluster. */
const GENERATION = 60_000;
/** V8 keeps a slice of this length or more as a pointer into the whole text that it came from. */
const SHORTEST_SLICE = 13;

const detached = (text: string) => (text.length < SHORTEST_SLICE ? text : text.split('').join(''));

/** Caches a pure function of a short string, in bounded memory and without holding on to documents. */
export function remembered<Value>(compute: (text: string) => Value): (text: string) => Value {
  let recent = new Map<string, Value>();
  let older = new Map<string, Value>();
  return (text) => {
    let value = recent.get(text);
    if (value !== undefined) return value;
    const key = detached(text);
    value = older.get(key) ?? compute(key);
    if (recent.size === GENERATION) [older, recent] = [recent, new Map<string, Value>()];
    recent.set(key, value);
    return value;
  };
}
