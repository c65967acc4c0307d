const BUCKETS = 2 ** 17;

/** Reads four characters, where a full hash of every word would be a twentieth of a short run. */
function bucketOf(word: string): number {
  const { length } = word;
  const front = word.charCodeAt(0) * 2053 + word.charCodeAt(length >> 2) * 389;
  const back = word.charCodeAt(length >> 1) * 67 + word.charCodeAt(length - 1) * 11;
  return (front + back + length * 7919) & (BUCKETS - 1);
}

/**
 * Stands in for the object with a key for each of 87,000 distinct words that wink wants, which
 * takes ten times as long to fill.
 */
export function idsOf(words: readonly string[]): object {
  const latest = new Int32Array(BUCKETS).fill(-1);
  const earlier = new Int32Array(words.length);
  words.forEach((word, id) => {
    const bucket = bucketOf(word);
    earlier[id] = latest[bucket];
    latest[bucket] = id;
  });
  const get = (_: object, word: string) => {
    for (let id = latest[bucketOf(word)]; id >= 0; id = earlier[id]) {
      if (words[id] === word) return id;
    }
    return undefined;
  };
  return new Proxy({}, { get });
}
