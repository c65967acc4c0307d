import { createRandom, type Random } from '@sumwright/numerics';
import type { Pair } from './pairs.js';

/** An amount: not a year, a day of the month or part of a name. */
const AMOUNT =
  /(?<![\w.,:-])(?!(?:19|20)\d\d\b)(?:\d{1,3}(?:,\d{3})+|\d{3,}|[4-9]\d)(?![\w:-]|[.,]\d)/g;
const NEGATION = /\b(?:not|no|never|den(?:y|ied|ies))\b|n['’]t/i;
/** An auxiliary early in the sentence, which is then most likely that of the main clause. */
const AUXILIARY =
  /^((?:(?!who |that |which )[^\s,"“`]+ ){1,8}?(?:will|is|are|was|were|has|have))(?= (?!not)[a-z])/;

/** In characters. In a longer sentence, one name may be a detail. */
const SHORT = 110;

/** The second sentence with another value for an amount that both have. */
function withOtherFigure([first, second]: Pair['texts'], random: Random): string | undefined {
  const amounts: readonly string[] = first.match(AMOUNT) ?? [];
  const shared = second.match(AMOUNT)?.find((amount) => amounts.includes(amount));
  if (!shared) return undefined;
  const factor = random() < 0.8 ? 1.2 + 5 * random() ** 2 : 0.3 + 0.5 * random();
  const value = Math.round(Number(shared.replaceAll(',', '')) * factor);
  return second.replace(AMOUNT, (amount) =>
    amount === shared ? value.toLocaleString('en') : amount,
  );
}

const NAME = /(?<=[a-z] )(?!\w+day\b)[A-Z][a-z]{2,}(?![\w.-]| [A-Z\d])/g;
const OTHER_NAMES = ['Lisbon', 'Kenya', 'Denver', 'Novak', 'Bristol', 'Peru', 'Tanaka', 'Ohio'];

/** With another name for the only one that a short pair shares, it is about something else. */
export function renamedPairs(pairs: readonly Pair[]): Pair[] {
  return pairs.flatMap(({ texts: [first, second], relation }, at): Pair[] => {
    const shared = second.match(NAME)?.filter((name) => first.includes(name)) ?? [];
    const isRelated = typeof relation === 'string' && relation !== 'different';
    if (!isRelated || shared.length !== 1 || second.length > SHORT) return [];
    const renamed = second.replaceAll(shared[0], OTHER_NAMES[at % OTHER_NAMES.length]);
    return renamed === second ? [] : [{ texts: [first, renamed], relation: 'different' }];
  });
}

/** Real conflicts are rare, so more are made from pairs that tell the same. */
export function alteredPairs(pairs: readonly Pair[]): Pair[] {
  const random = createRandom(1);
  return pairs.flatMap(({ texts, relation, told }) => {
    if (relation !== 'same') return [];
    const [first, second] = texts;
    const altered: Pair[] = [];
    const changed = withOtherFigure(texts, random);
    if (changed) altered.push({ texts: [first, changed], relation: 'changed' });
    // Only what the first sentence says too can be denied.
    const isTold = (told?.[1] ?? 0) > 0.9;
    if (isTold && AUXILIARY.test(second) && !NEGATION.test(first + second)) {
      const denial =
        random() < 0.75
          ? second.replace(AUXILIARY, '$1 not')
          : `Officials denied that ${second.replace(/^(?:The|An?) /, (word) => word.toLowerCase())}`;
      altered.push({ texts: [first, denial], relation: 'opposite' });
    }
    return altered;
  });
}
