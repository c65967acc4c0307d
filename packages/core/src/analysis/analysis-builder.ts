import type { Document } from '../input/document.js';
import { type Analysis, WordClass } from './analysis.js';
import { IntList } from './int-list.js';
import { type Tagger, withLateTags } from './late-tags.js';
import { SparseBytes } from './sparse-bytes.js';
import { countWords } from './word-count.js';

/** What a normalizer knows about a language's words. Each is asked once for a distinct string. */
export interface WordRules {
  /** The word that a written form stands for: lower case, with its spelling made uniform. */
  wordOf(form: string): string;
  stemOf(word: string): string;
  /** A `WordClass`. */
  classOf(word: string): number;
}

/** Characters. */
const LONGEST_HEADING = 200;
const CAPITAL = /^[\p{Lu}\p{Lt}]/u;

class Interner {
  readonly text: string[] = [];
  readonly ids = new Map<string, number>();

  /** A result equal to the former length of `text` means that the string is new. */
  add(value: string): number {
    let id = this.ids.get(value);
    if (id === undefined) this.ids.set(value, (id = this.text.push(value) - 1));
    return id;
  }
}

/**
 * How a normalizer makes an analysis. For each document in order: for each paragraph,
 * any `addHeading`, `startParagraph`, then each sentence's tokens and `endSentence`; then `endDocument`.
 */
export class AnalysisBuilder {
  private readonly forms = new Interner();
  private readonly speakers = new Interner();
  private readonly start = new IntList(4096);
  private readonly end = new IntList(4096);
  private readonly form = new IntList(4096);
  private readonly tag = new SparseBytes();
  private readonly entity = new SparseBytes();
  private readonly firstToken = new IntList();
  private readonly firstSentence = new IntList();
  private readonly sentenceDocument = new IntList();
  private readonly sentenceParagraph = new IntList();
  private readonly sentenceSpeaker = new IntList();
  private readonly sentenceWords = new IntList();
  private readonly sentenceSection = new IntList();
  private readonly sections: (readonly string[])[] = [[]];
  private readonly headlines: string[] = [];
  private headings: { text: string; level: number }[] = [];
  private paragraph = -1;
  private speaker = -1;

  constructor(
    private readonly documents: readonly Document[],
    private readonly language: string,
    private readonly rules: WordRules,
  ) {
    this.firstToken.push(0);
    this.firstSentence.push(0);
  }

  /** Ends the sections of this level and below, and starts one. Level 0 is a document's headline. */
  addHeading(heading: string, level: number): void {
    const text = heading.slice(0, LONGEST_HEADING).replace(/\s+/g, ' ').trim();
    if (level === 0) {
      this.headlines[this.firstSentence.length - 1] ??= text;
      return;
    }
    this.headings = [...this.headings.filter((above) => above.level < level), { text, level }];
    this.sections.push(this.headings.map((above) => above.text));
  }

  startParagraph(speaker?: string): void {
    this.paragraph++;
    this.speaker = speaker ? this.speakers.add(speaker.replace(/\s+/g, ' ').trim()) : -1;
  }

  /** The id of a written form, which a normalizer may keep for the form's later tokens. */
  formId(form: string): number {
    return this.forms.add(form);
  }

  addToken(form: number, start: number, end: number, tag = 0, entity = 0): void {
    if (tag !== 0) this.tag.set(this.form.length, tag);
    if (entity !== 0) this.entity.set(this.form.length, entity);
    this.form.push(form);
    this.start.push(start);
    this.end.push(end);
  }

  /** Does nothing when the sentence has no token. */
  endSentence(): void {
    const first = this.firstToken.at(this.firstToken.length - 1);
    const next = this.form.length;
    if (next === first) return;
    const document = this.firstSentence.length - 1;
    const { text } = this.documents[document];
    this.firstToken.push(next);
    this.sentenceDocument.push(document);
    this.sentenceParagraph.push(this.paragraph);
    this.sentenceSpeaker.push(this.speaker);
    this.sentenceSection.push(this.headings.length > 0 ? this.sections.length - 1 : 0);
    this.sentenceWords.push(countWords(text, this.start.at(first), this.end.at(next - 1)));
  }

  endDocument(): void {
    this.endSentence();
    this.firstSentence.push(this.sentenceDocument.length);
    this.headings = [];
  }

  /** With a `tagger`, tags are worked out when they are first read, and those of `addToken` are ignored. */
  build(tagger?: Tagger): Analysis {
    const { rules, forms } = this;
    const words = new Interner();
    const stems = new Interner();
    const wordOfForm = new Int32Array(forms.text.length);
    const capitalized = new Uint8Array(forms.text.length);
    forms.text.forEach((text, id) => {
      const word = rules.wordOf(text);
      wordOfForm[id] = words.add(word);
      if (word !== text && CAPITAL.test(text)) capitalized[id] = 1;
    });
    const wordClass = new Uint8Array(words.text.length);
    const stem = new Int32Array(words.text.length);
    words.text.forEach((word, id) => {
      wordClass[id] = rules.classOf(word);
      stem[id] = stems.add(wordClass[id] === WordClass.PUNCTUATION ? word : rules.stemOf(word));
    });
    const form = this.form.toArray();
    const word = new Int32Array(form.length);
    for (let token = 0; token < form.length; token++) word[token] = wordOfForm[form[token]];
    const firstToken = this.firstToken.toArray();
    const tokens = {
      count: form.length,
      start: this.start.toArray(),
      end: this.end.toArray(),
      form,
      word,
      tag: this.tag.toBytes(form.length),
      entity: this.entity.toBytes(form.length),
    };
    return {
      documents: this.documents,
      language: this.language,
      firstSentence: this.firstSentence.toArray(),
      sentences: {
        count: this.sentenceDocument.length,
        firstToken,
        document: this.sentenceDocument.toArray(),
        paragraph: this.sentenceParagraph.toArray(),
        speaker: this.sentenceSpeaker.toArray(),
        section: this.sentenceSection.toArray(),
        words: this.sentenceWords.toArray(),
      },
      tokens: tagger ? withLateTags(tokens, firstToken, tagger) : tokens,
      forms: { text: forms.text, ids: forms.ids, word: wordOfForm, capitalized },
      words: { text: words.text, ids: words.ids, stem, class: wordClass },
      stems: { text: stems.text, ids: stems.ids },
      speakers: this.speakers.text,
      sections: this.sections,
      titles: this.documents.map(({ title }, at) => title ?? this.headlines[at] ?? ''),
    };
  }
}
