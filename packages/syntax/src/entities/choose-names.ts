import { type Analysis, EntityType } from '@sumwright/core';

/** A name in the text: a range of tokens. */
export interface Mention {
  readonly start: number;
  readonly end: number;
  /** An `EntityType`: a person, an organization or a location. */
  readonly type: number;
}

export interface ScoredRange {
  readonly start: number;
  readonly end: number;
  /** Equal for ranges with the same words. */
  readonly key: number;
  /** For each `EntityType`, by how much it leads `NONE`. */
  readonly leads: readonly number[];
}

/** How far a mention's scores move toward the mean of all mentions. */
const POOLING = 0.8;

/** The capital of a date, as in "China Friday", is no sign of a longer name. */
const isCapital = ({ tokens, forms }: Analysis, token: number) =>
  forms.capitalized[tokens.form[token]] === 1 && tokens.entity[token] === EntityType.NONE;

/** Picks names that do not overlap, the surest first. */
export function chooseNames(analysis: Analysis, ranges: readonly ScoredRange[]): Mention[] {
  const taken = new Uint8Array(analysis.tokens.count);
  const names = pooled(analysis, ranges)
    .map(({ start, end, leads }) => {
      const lead = Math.max(...leads);
      return { start, end, lead, type: leads.indexOf(lead) };
    })
    .filter(({ type }) => type !== EntityType.NONE)
    .sort((left, right) => right.lead - left.lead)
    .filter(({ start, end }) => {
      if (taken.subarray(start, end).includes(1)) return false;
      taken.fill(1, start, end);
      return true;
    });
  return [...withSurnames(analysis, names), ...titledNames(analysis, names, taken)];
}

/**
 * Related documents use a name in one sense, so each mention is drawn toward the mean of all. Ranges
 * that touch another capitalized word may be mere parts of names, and stay out of it.
 */
function pooled(analysis: Analysis, ranges: readonly ScoredRange[]): ScoredRange[] {
  const pools = new Map<number, { count: number; totals: number[] }>();
  const poolOf = ranges.map(({ start, end, key, leads }) => {
    if (isCapital(analysis, start - 1) || isCapital(analysis, end)) return undefined;
    const pool = pools.get(key) ?? { count: 0, totals: leads.map(() => 0) };
    pools.set(key, pool);
    pool.count++;
    leads.forEach((lead, type) => (pool.totals[type] += lead));
    return pool;
  });
  return ranges.map((range, index) => {
    const pool = poolOf[index];
    if (!pool || pool.count === 1) return range;
    const blend = (lead: number, type: number) =>
      (1 - POOLING) * lead + (POOLING * pool.totals[type]) / pool.count;
    return { ...range, leads: range.leads.map(blend) };
  });
}

/** A name of one word is a person's when a person's full name ends in it. */
function withSurnames({ tokens }: Analysis, names: readonly Mention[]): Mention[] {
  const people = names.filter(
    ({ start, end, type }) => type === EntityType.PERSON && end > start + 1,
  );
  const surnames = new Set(people.map(({ end }) => tokens.form[end - 1]));
  return names.map(({ start, end, type }) => {
    const isSurname = end === start + 1 && surnames.has(tokens.form[start]);
    return { start, end, type: isSurname ? EntityType.PERSON : type };
  });
}

/**
 * Known people behind a title, as in "King Fahd". The corpora disagree on whether a title is part of
 * the name, so neither range may score well.
 */
function titledNames(analysis: Analysis, names: readonly Mention[], taken: Uint8Array): Mention[] {
  const { form } = analysis.tokens;
  const people = names.filter(({ type }) => type === EntityType.PERSON);
  const known = new Set(people.map(({ end }) => form[end - 1]));
  const found: Mention[] = [];
  for (let token = 1; token < form.length; token++) {
    const endsRun =
      isCapital(analysis, token) &&
      isCapital(analysis, token - 1) &&
      !isCapital(analysis, token + 1);
    if (endsRun && !taken[token] && known.has(form[token])) {
      found.push({ start: token, end: token + 1, type: EntityType.PERSON });
    }
  }
  return found;
}
