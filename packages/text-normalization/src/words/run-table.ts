import { IntList, type Span } from '@sumwright/core/runtime';

export interface Token {
  /** As written. The forms of a run's tokens spell the run. */
  readonly form: string;
}

const SPACE = /\s/;
const FNV_PRIME = 0x01000193;
/** It places runs in the table and never shows in a result; no text can be made to collide. */
const SEED = (Math.random() * 2 ** 31) | 0;

const isWideSpace = (code: number) =>
  (code === 0xa0 || code === 0x1680 || (code >= 0x2000 && code <= 0x3000) || code === 0xfeff) &&
  SPACE.test(String.fromCharCode(code));

/**
 * Cuts text at white space into runs, and has each distinct run split into tokens once. A run is
 * found again by its hash, so that most of the text is read without making a string.
 */
export class RunTable<Kind extends Token> {
  /** The tokens of all distinct runs, in order of first appearance. */
  readonly tokens: Kind[] = [];
  private readonly runs: string[] = [];
  private readonly hashes = new IntList();
  private readonly firstToken = new IntList();
  /** A run's id plus one; 0 is an empty slot. */
  private slots = new Int32Array(1024);

  constructor(private readonly split: (run: string) => readonly Kind[]) {
    this.firstToken.push(0);
  }

  /** Appends to `found` each token's index in `tokens`, and to `starts` its offset in the text. */
  read(text: string, [from, to]: Span, found: IntList, starts: IntList): void {
    let start = from;
    let hash = SEED;
    for (let at = from; at <= to; at++) {
      const code = at < to ? text.charCodeAt(at) : 32;
      const isSpace =
        code <= 32 ? code === 32 || (code >= 9 && code <= 13) : code >= 0xa0 && isWideSpace(code);
      if (!isSpace) {
        hash = Math.imul(hash ^ code, FNV_PRIME);
        continue;
      }
      if (at > start) {
        const run = this.idOf(text, start, at, hash ^ (hash >>> 15));
        const last = this.firstToken.at(run + 1) - 1;
        for (let token = this.firstToken.at(run); token <= last; token++) {
          found.push(token);
          starts.push(start);
          if (token < last) start += this.tokens[token].form.length;
        }
      }
      start = at + 1;
      hash = SEED;
    }
  }

  private idOf(text: string, start: number, end: number, hash: number): number {
    const { slots, runs } = this;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] > 0; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      if (this.hashes.at(id) === hash && spells(runs[id], text, start, end)) return id;
    }
    const run = text.slice(start, end);
    slots[slot] = runs.push(run);
    this.hashes.push(hash);
    for (const token of this.split(run)) this.tokens.push(token);
    this.firstToken.push(this.tokens.length);
    if (2 * runs.length > mask) this.grow();
    return runs.length - 1;
  }

  private grow(): void {
    const slots = (this.slots = new Int32Array(4 * this.slots.length));
    const mask = slots.length - 1;
    for (let id = 0; id < this.runs.length; id++) {
      let slot = this.hashes.at(id) & mask;
      while (slots[slot] > 0) slot = (slot + 1) & mask;
      slots[slot] = id + 1;
    }
  }
}

function spells(run: string, text: string, start: number, end: number): boolean {
  if (run.length !== end - start) return false;
  for (let at = 0; at < run.length; at++) {
    if (run.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  }
  return true;
}
