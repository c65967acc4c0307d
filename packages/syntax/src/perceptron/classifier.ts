import { hashString, SumwrightError } from '@sumwright/core/runtime';
import { TRAIT, TRAIT_COUNT } from '../words/traits.js';

/** A kind of decision, and the features that it rests on. */
export interface Decision {
  /** The resource that holds its weights. */
  readonly resource: string;
  readonly classCount: number;
  /** The weight table has 2 to this power of rows. */
  readonly bits: number;
  /** Names for the entries of a context. Each is a token's index or a plain number. */
  readonly context: readonly string[];
  /** Each feature joins up to four atoms, with spaces: `token.trait`, or the name of a number. */
  readonly features: readonly string[];
}

/** Makes one decision. `allowed` is a bit set of classes, with -1 for all. */
export interface Decider {
  readonly context: Int32Array;
  decide(traits: Int32Array, allowed: number): number;
}

export type Fitted = { readonly fingerprint: number; readonly weights: Int8Array };

const ATOMS_PER_FEATURE = 4;
const LANES = 4;
const PLAIN_NUMBER = -1;

export function weightCount({ bits, classCount }: Decision): number {
  return 2 ** bits + classCount + LANES;
}

/** Changes whenever weights fitted for this decision would lose their meaning. */
export function fingerprint(decision: Decision): number {
  return hashString(JSON.stringify(decision));
}

/**
 * A linear classifier over hashed features (Weinberger et al. 2009). A feature's weights for all
 * classes lie side by side, so that it costs one read from memory.
 */
export class Classifier implements Decider {
  readonly context: Int32Array;
  protected readonly rows: Int32Array;
  protected readonly scores: Int32Array;
  private readonly mask: number;
  /** For each distinct atom, its entry in the context and its trait. */
  private readonly sources: Int32Array;
  /** The atoms' values. The last stays 0, and pads short features. */
  private readonly atoms: Int32Array;
  private readonly featureAtoms: Int32Array;

  constructor(
    { classCount, bits, context, features }: Decision,
    protected readonly weights: Int8Array | Int16Array,
  ) {
    const parts = features.map((feature) => feature.split(' '));
    const names = [...new Set(parts.flat())];
    this.context = new Int32Array(context.length);
    this.rows = new Int32Array(features.length);
    this.scores = new Int32Array(classCount);
    this.mask = 2 ** bits - 1;
    this.sources = Int32Array.from(names.flatMap((name) => locateAtom(name, context)));
    this.atoms = new Int32Array(names.length + 1);
    this.featureAtoms = new Int32Array(features.length * ATOMS_PER_FEATURE).fill(names.length);
    parts.forEach((atoms, feature) => {
      const indices = atoms.map((atom) => names.indexOf(atom));
      this.featureAtoms.set(indices, feature * ATOMS_PER_FEATURE);
    });
  }

  decide(traits: Int32Array, allowed: number): number {
    if ((allowed & (allowed - 1)) === 0) return 31 - Math.clz32(allowed);
    this.findRows(traits);
    this.addWeights();
    return this.best(allowed);
  }

  /** By how much each class led this one in the last decision. */
  leadsOver(label: number): number[] {
    const leads: number[] = [];
    for (const score of this.scores) leads.push(score - this.scores[label]);
    return leads;
  }

  protected findRows(traits: Int32Array): void {
    const { context, sources, atoms, featureAtoms, rows, mask } = this;
    for (let atom = 0; atom < atoms.length - 1; atom++) {
      const entry = context[sources[2 * atom]];
      const trait = sources[2 * atom + 1];
      atoms[atom] =
        trait === PLAIN_NUMBER || entry < 0 ? entry : traits[entry * TRAIT_COUNT + trait];
    }
    for (let feature = 0, at = 0; feature < rows.length; feature++, at += ATOMS_PER_FEATURE) {
      const hash =
        (Math.imul(feature, 0x3c6ef372) +
          Math.imul(atoms[featureAtoms[at]], 0x1b873593) +
          Math.imul(atoms[featureAtoms[at + 1]], 0x27d4eb2f) +
          Math.imul(atoms[featureAtoms[at + 2]], 0x165667b1) +
          Math.imul(atoms[featureAtoms[at + 3]], 0x5bd1e995)) |
        0;
      rows[feature] = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 8) & mask;
    }
  }

  protected addWeights(): void {
    const { rows, scores, weights } = this;
    // Four classes at a time keep their sums in registers. Sums past the last class are dropped.
    for (let label = 0; label < scores.length; label += LANES) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let feature = 0; feature < rows.length; feature++) {
        const at = (rows[feature] + label) | 0;
        first = (first + weights[at]) | 0;
        second = (second + weights[at + 1]) | 0;
        third = (third + weights[at + 2]) | 0;
        fourth = (fourth + weights[at + 3]) | 0;
      }
      scores[label] = first;
      scores[label + 1] = second;
      scores[label + 2] = third;
      if (label + 3 < scores.length) scores[label + 3] = fourth;
    }
  }

  /** The class in the bit set with the highest score, or -1 for the empty set. */
  protected best(classes: number): number {
    const { scores } = this;
    let best = -1;
    for (let label = 0; label < scores.length; label++) {
      if ((classes >> label) & 1 && (best < 0 || scores[label] > scores[best])) best = label;
    }
    return best;
  }
}

export function classifierOf(decision: Decision, fitted: Fitted): Classifier {
  if (fitted.fingerprint === fingerprint(decision)) return new Classifier(decision, fitted.weights);
  throw new SumwrightError(
    'model-mismatch',
    `The resource "${decision.resource}" was fitted on other features. ` +
      'Install matching versions of @sumwright/syntax and @sumwright/models-en.',
  );
}

function locateAtom(atom: string, context: readonly string[]): [number, number] {
  const [entry, traitName] = atom.split('.');
  const traits: Partial<Record<string, number>> = TRAIT;
  const trait = traitName === undefined ? PLAIN_NUMBER : traits[traitName];
  if (trait === undefined || !context.includes(entry)) throw new Error(`Unknown atom "${atom}".`);
  return [context.indexOf(entry), trait];
}
