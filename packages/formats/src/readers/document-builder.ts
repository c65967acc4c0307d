import {
  type Block,
  checkLimit,
  type Document,
  type Location,
  PROSE_BLOCKS,
  type ReaderJob,
  SumwrightError,
} from '@sumwright/core/runtime';
import { type Losses, tellOfLosses } from './losses.js';
import { UNSPACED } from './prose.js';

export type BlockKind = Block['kind'];

/** Soft hyphens and zero-width spaces only say where a line may break. */
const INVISIBLE = /[\u00ad\u200b\ufeff]/g;
/** Chinese and Japanese have no spaces, so a line's end within them is none. */
const UNSPACED_BREAK = new RegExp(
  `(?<=${UNSPACED.source})[ \\t\\r]*\\n[ \\t]*(?=${UNSPACED.source})`,
  'g',
);
const SPACES = /[ \t\r\n\f]{2,}|[\t\r\n\f]/g;

/** Gathers the text of a converted file: blocks with a blank line between them, and their places. */
export class DocumentBuilder {
  private readonly parts: string[] = [];
  private readonly blocks: Block[] = [];
  private readonly locations: (Location & { offset: number })[] = [];
  private length = 0;
  private next: Omit<Block, 'start' | 'end'> = { kind: 'paragraph' };
  private open: Block | undefined;
  private place: Location | undefined;
  private spaceIsDue = false;

  constructor(private readonly job: Pick<ReaderJob, 'name' | 'limits' | 'notify'>) {}

  /** Ends the open block. The next one exists only once it has text. */
  begin(kind: BlockKind, { speaker, level, quoted }: Partial<Block> = {}): this {
    this.next = {
      kind,
      ...(speaker && { speaker }),
      ...(kind === 'heading' && level && { level }),
      ...(quoted && { quoted }),
    };
    this.open = undefined;
    return this;
  }

  /** Says where in the file the text that comes next stands. */
  at(place: Location): this {
    this.place = place;
    return this;
  }

  /** Outside code, each run of white space becomes one space, as a page shows it. */
  write(given: string): this {
    const isCode = this.next.kind === 'code';
    const spaced = isCode
      ? given
      : given.replace(INVISIBLE, '').replace(UNSPACED_BREAK, '').replace(SPACES, ' ');
    const text = spaced.trim();
    if (text === '') {
      this.spaceIsDue ||= spaced !== '';
      return this;
    }
    if (!this.open) {
      if (this.length > 0) this.append('\n\n');
      this.open = { ...this.next, start: this.length, end: this.length };
      this.blocks.push(this.open);
    } else if (this.spaceIsDue || /^\s/.test(spaced)) this.append(' ');
    if (this.place) this.locations.push({ offset: this.length, ...this.place });
    this.append(text);
    this.open.end = this.length;
    this.place = undefined;
    this.spaceIsDue = !spaced.endsWith(text);
    return this;
  }

  private append(text: string): void {
    checkLimit(this.job.limits, 'text', (this.length += text.length), this.job.name);
    this.parts.push(text);
  }

  content(): { text: string; blocks: Block[] } {
    return { text: this.parts.join(''), blocks: this.blocks };
  }

  /**
   * Without a title of its own, a document takes the heading that stands above all its prose.
   * `unread` has the characters that were never written, by what they are.
   */
  finish(about: Pick<Document, 'title' | 'date'> = {}, unread: Losses = {}): Document {
    const { locations, job } = this;
    const { text, blocks } = this.content();
    const firstProse = blocks.findIndex(({ kind }) => PROSE_BLOCKS.has(kind));
    if (firstProse < 0 && text !== '') {
      throw new SumwrightError(
        'empty-input',
        `${job.name} holds no prose, only such things as headings, tables and code. Leave it out.`,
      );
    }
    const sizeOf = (wanted: BlockKind) =>
      blocks.reduce((sum, { kind, start, end }) => sum + (kind === wanted ? end - start : 0), 0);
    tellOfLosses(job, sizeOf('paragraph') + sizeOf('turn'), {
      tables: sizeOf('table'),
      code: sizeOf('code'),
      headings: sizeOf('heading'),
      'captions or small print': sizeOf('caption'),
      ...unread,
    });
    const heading = blocks.slice(0, firstProse).find(({ kind }) => kind === 'heading');
    const title = about.title || (heading && text.slice(heading.start, heading.end));
    return {
      id: job.name,
      text,
      ...(title && { title }),
      ...(about.date && { date: about.date }),
      blocks,
      ...(locations.length > 0 && { locations }),
    };
  }
}
