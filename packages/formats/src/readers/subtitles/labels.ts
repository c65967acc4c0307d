import type { Cue } from './cues.js';

/** One line of a cue. */
export interface Utterance {
  readonly cue: Cue;
  readonly text: string;
  /** `null` where a dash says only that someone else speaks. */
  readonly speaker?: string | null;
}

const LABEL = /^\[?(\p{Lu}[\p{L}\d.'’_-]*(?: [\p{Lu}\d(][\p{L}\d.'’()/-]*){0,3})\]?:(?:\s+|$)/u;
/** Zoom shows whatever a person or a device is called: `dana moss`, `Bo’s iPad`, `Eli | Acme`. */
const SCREEN_NAME = /^\[?(.{1,100}?)\]?:(?:\s+|$)/u;
/** The share of cues with a label, above which a program has labelled them all. */
const MOSTLY = 0.6;

function tally(labels: readonly (RegExpExecArray | null)[]): (name: string) => number {
  const counts = new Map<string, number>();
  for (const label of labels) if (label) counts.set(label[1], (counts.get(label[1]) ?? 0) + 1);
  return (name) => counts.get(name) ?? 0;
}

const spokenBy = (utterance: Utterance, [whole, speaker]: RegExpExecArray): Utterance => ({
  ...utterance,
  text: utterance.text.slice(whole.length),
  speaker,
});

/** In a meeting's transcript each cue opens with its speaker, and one without a name has none. */
function withScreenNames(utterances: readonly Utterance[]): Utterance[] | undefined {
  const opens = utterances.map(({ cue }, at) => cue !== utterances[at - 1]?.cue);
  const labels = utterances.map(({ text, speaker }, at) =>
    opens[at] && !speaker ? SCREEN_NAME.exec(text) : null,
  );
  const [cues, labelled] = [opens, labels].map((list) => list.filter(Boolean).length);
  if (labelled < 3 || labelled < MOSTLY * cues) return undefined;
  const countOf = tally(labels);
  // Where a label stands only at a change of speaker, a cue without one carries on.
  const names = labels.filter((label) => label !== null).map(([, name]) => name);
  const labelsEachCue = names.some((name, at) => name === names[at - 1]);
  return utterances.map((utterance, at) => {
    const label = labels[at];
    const isSpeech = label && countOf(label[1]) === 1 && /(?:\s\p{Ll}+){4}|[?!] /u.test(label[1]);
    if (label && !isSpeech) return spokenBy(utterance, label);
    const isUnnamed = opens[at] && labelsEachCue && !/^\p{Ll}/u.test(utterance.text);
    return isUnnamed ? { ...utterance, speaker: utterance.speaker ?? null } : utterance;
  });
}

/** A lone `Remember: ...` is speech. A label is in capitals, repeats, or is like the opening one. */
export function withLabels(utterances: readonly Utterance[]): Utterance[] {
  const named = withScreenNames(utterances);
  if (named) return named;
  const labels = utterances.map(({ text, speaker }) => (speaker ? null : LABEL.exec(text)));
  const countOf = tally(labels);
  const isInCapitals = (name: string) => name === name.toUpperCase();
  const opening = labels[0]?.[1] ?? '';
  const isName = (name: string) =>
    isInCapitals(name) || name.includes(' ') || countOf(name) > 1 || !isInCapitals(opening);
  return utterances.map((utterance, at) => {
    const label = labels[at];
    return label && isName(label[1]) ? spokenBy(utterance, label) : utterance;
  });
}
