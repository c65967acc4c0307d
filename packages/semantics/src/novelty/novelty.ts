import {
  type Analysis,
  Candidate,
  defineAnnotator,
  listAt,
  type Novelty,
  overlapFinder,
  project,
  Relation,
  stemIndexOf,
} from '@sumwright/core/runtime';
import { needPairModels, type PairModel, pairModelIn } from '../relation/model/pair-model.js';
import { joined, type Statement } from '../relation/reading/statement.js';

/** A seen sentence is compared with one of the cluster's if it holds this share of its stems. */
const LEAST_SHARE = 0.3;
/** Each sentence is compared with this many of the seen ones. */
const COMPARED = 2;
/** Of seen sentences that share the same stems with the cluster, as log lines do, this many count. */
const MOST_ALIKE = 4;
/** From this chance that the reader knows all of a sentence, it counts as told. */
const TOLD = 0.5;
/** If two seen sentences together hold this share of its words, it may be pieced from them. */
const PIECED = 0.75;

interface Neighbour {
  /** Indexes the seen texts. */
  readonly text: number;
  readonly sentence: number;
  readonly closeness: number;
}

export const novelty = defineAnnotator({
  name: 'novelty',
  description: 'How much of each sentence the seen text holds, and whether it tells nothing new.',
  uses: ['seen'],
  needs: needPairModels(),
  annotate({ analysis, seen, needs }): Novelty {
    const { count } = analysis.sentences;
    const [overlap, known, same, changed] = Array.from(
      { length: 4 },
      () => new Float32Array(count),
    );
    const found = { overlap, known, same, changed, told: new Uint8Array(count) };
    if (seen.length === 0) return found;
    compare(pairModelIn(needs), seen, neighboursIn(seen, analysis, overlap), found);
    markCopies(seen, analysis, found);
    known.forEach((chance, sentence) => (found.told[sentence] = Number(chance >= TOLD)));
    return found;
  },
});

/** For each of the cluster's sentences, the seen ones that are nearest by stems. Fills `overlap`. */
function neighboursIn(seen: readonly Analysis[], analysis: Analysis, overlap: Float32Array) {
  const { offsets } = stemIndexOf(analysis).stemsOf;
  const findOverlaps = overlapFinder(analysis);
  const neighbours = new Map<number, Neighbour[]>();
  seen.forEach((earlier, text) => {
    const ids = project(earlier, analysis, 'stem');
    const { stemsOf } = stemIndexOf(earlier);
    const alike = new Map<string, number>();
    for (let old = 0; old < earlier.sentences.count; old++) {
      const all = listAt(stemsOf, old);
      const stems = all.map((stem) => ids[stem]).filter((stem) => stem >= 0);
      const key = stems.join();
      alike.set(key, (alike.get(key) ?? 0) + 1);
      if ((alike.get(key) as number) > MOST_ALIKE) continue;
      findOverlaps(stems, (sentence, shared) => {
        const share = shared / (offsets[sentence + 1] - offsets[sentence]);
        overlap[sentence] = Math.max(overlap[sentence], share);
        if (share < LEAST_SHARE) return;
        const closeness = share + shared / all.length / 4;
        const nearest = neighbours.get(sentence) ?? [];
        const place = nearest.findIndex((other) => closeness >= other.closeness);
        nearest.splice(place < 0 ? nearest.length : place, 0, { text, sentence: old, closeness });
        neighbours.set(sentence, nearest.slice(0, COMPARED));
      });
    }
  });
  return neighbours;
}

const shareIn = ({ stems }: Statement, { terms }: Statement) =>
  terms.filter(({ word }) => stems.includes(word.stem)).length / terms.length;

function compare(
  model: PairModel,
  seen: readonly Analysis[],
  neighbours: ReadonlyMap<number, readonly Neighbour[]>,
  { known, same, changed }: Novelty,
): void {
  const readers = seen.map((earlier) => model.readerOf(earlier));
  for (const [sentence, nearest] of neighbours) {
    for (const { text, sentence: old } of nearest) {
      const { chances, told } = model.compare(model.statementOf(sentence), readers[text](old));
      known[sentence] = Math.max(known[sentence], told[0]);
      same[sentence] = Math.max(same[sentence], chances[Relation.SAME]);
      const conflict = chances[Relation.CHANGED] + chances[Relation.OPPOSITE];
      changed[sentence] = Math.max(changed[sentence], conflict);
    }
    const [first, second] = nearest;
    if (known[sentence] < TOLD && changed[sentence] < TOLD && first.text === second?.text) {
      const both = joined(
        readers[first.text](first.sentence),
        readers[first.text](second.sentence),
      );
      const own = model.statementOf(sentence);
      if (shareIn(both, own) >= PIECED) {
        known[sentence] = Math.max(known[sentence], model.compare(own, both).told[0]);
      }
    }
    // A change that the reader has already been told of is none.
    changed[sentence] *= 1 - known[sentence];
  }
}

/** The index misses a sentence that has only stop words, or very many near copies. */
function markCopies(
  seen: readonly Analysis[],
  analysis: Analysis,
  { known, overlap }: Novelty,
): void {
  const { stemsOf } = stemIndexOf(analysis);
  const textOf = (text: Analysis, sentence: number) => new Candidate(text, sentence).text;
  const doubtful = [...known.keys()].filter(
    (at) => known[at] < TOLD && (overlap[at] === 1 || listAt(stemsOf, at).length === 0),
  );
  const lengths = new Set(doubtful.map((at) => analysis.sentences.words[at]));
  const copies = new Set<string>();
  for (const earlier of seen) {
    earlier.sentences.words.forEach((length, at) => {
      if (lengths.has(length)) copies.add(textOf(earlier, at));
    });
  }
  for (const at of doubtful) if (copies.has(textOf(analysis, at))) known[at] = 1;
}
