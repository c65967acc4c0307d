/** Tells statements from the other things that a page holds. */
import { Cue } from './cues.js';
import type { SentenceView } from './sentence-view.js';

/** Each starts with a word of `FURNITURE_WORDS`, and is matched against a sentence's words. */
const FURNITURE =
  /^(?:read (?:more|also|next|on|the (?:full|rest)|:)|click (?:here|to|on|for)|sign up (?:for|to|here|now|today) (?:our|the|get|receive|\W)|subscribe (?:to our|now|here|today|for)|follow (?:us|him on|her on|me on|@|\w+ \w+ on twitter)|copyright (?:©|\(|\d)|©|rights reserved|contributed (?:to this|reporting)|getty images|photo (?::|by|credit|courtesy|\/|\))|(?:photograph|image|video|watch|related|caption|advertisement|source|credit|updated|editor 's note|transcriber 's note) :|story (?:can end|continues)|optional (?:trim|add|material)|y?our (?:newsletter|inbox)|file photo|here 's what (?:you need|we know|to know)|(?:left|right) , (?:and|is|[a-z]+s) |this (?:article|story|report|etext|ebook) (?:was|has been|originally|first)|reached at \S+ ?@|use[s]? cookies|pictured (?:above|left|right|here))/;
const FURNITURE_WORDS = `read click sign subscribe follow copyright © rights contributed getty photo
  photograph image video watch related caption advertisement source credit updated editor
  transcriber story optional our your file here left right this reached use uses pictured`.split(
  /\s+/,
);
/** Both in tokens. */
const LONGEST_FURNITURE = 6;
const LONGEST_CAPTION = 16;

const BRACKETS = new Map([
  ['(', 1],
  ['[', 1],
  [')', -1],
  [']', -1],
]);

/** Gives a test of whether the view's sentence is page furniture, or is cut off. */
export function fragmentTest(view: SentenceView): () => boolean {
  const { words, tokens, sentences } = view.analysis;
  const mayBeFurniture = new Uint8Array(words.text.length);
  const depthChange = new Int8Array(words.text.length);
  for (const word of FURNITURE_WORDS) mayBeFurniture[words.ids.get(word) ?? -1] = 1;
  for (const [word, change] of BRACKETS) depthChange[words.ids.get(word) ?? -1] = change;

  // Notes and captions of speech often do without full stops or capitals altogether.
  const habits = view.analysis.documents.map(() => ({ stops: 0, capitals: 0 }));
  for (let sentence = 0; sentence < sentences.count; sentence++) {
    view.moveTo(sentence);
    habits[sentences.document[sentence]].stops += endsWithStop(view) ? 1 : -2;
    habits[sentences.document[sentence]].capitals += startsInLowerCase(view) ? -4 : 1;
  }

  return () => {
    const { stops, capitals } = habits[sentences.document[view.sentence]];
    if ((stops > 0 && !endsWithStop(view)) || (capitals > 0 && startsInLowerCase(view)))
      return true;
    if (depthChange[tokens.word[view.start]] > 0 && depthChange[tokens.word[view.end - 1]] < 0)
      return true;
    let depth = 0;
    for (let token = view.start; token < view.end; token++) {
      depth += depthChange[tokens.word[token]];
      if (mayBeFurniture[tokens.word[token]] && isFurniture(view, token)) return true;
    }
    return (
      depth !== 0 || isByline(view) || isCaption(view) || breaksOff(view) || hasLoneSingleMark(view)
    );
  };
}

function isFurniture(view: SentenceView, token: number): boolean {
  const following = Array.from({ length: LONGEST_FURNITURE }, (_, at) => view.word(token + at));
  return FURNITURE.test(following.join(' '));
}

/** Picture agencies end a caption with the whole date, as no reporter does: ", Monday, March 3, 2014." */
const CAPTION_DATE = /[a-z]+day , [a-z]+ ?\.? \d+ , \d{4} \.$/;

function isCaption(view: SentenceView): boolean {
  const length = view.end - view.start;
  if (/^(?:photos?|photographs?|pictures?|maps?|charts?|graphics?)$/.test(view.word(view.first))) {
    return /^(?:of|by|:)$/.test(view.word(view.first + 1)) && length < LONGEST_CAPTION;
  }
  const ending = () => Array.from({ length: 9 }, (_, at) => view.word(view.end - 9 + at)).join(' ');
  return (
    view.word(view.end - 3) === ',' &&
    view.word(view.end - 8) === ',' &&
    CAPTION_DATE.test(ending())
  );
}

/** Even where full stops are not the habit, no statement ends so. */
const breaksOff = (view: SentenceView) =>
  /^(?:[:,]|of|the|a|an|to|and|that|with)$/.test(view.word(view.end - 1));

/** A single quotation mark can be told from an apostrophe only at the ends of a sentence. */
function hasLoneSingleMark(view: SentenceView): boolean {
  const opens = view.word(view.start) === "'";
  const closes = view.word(view.end - 1) === "'" && view.has(view.end - 2, Cue.terminal);
  if (opens === closes) return false;
  let marks = 0;
  for (let token = view.start; token < view.end; token++) marks += Number(view.word(token) === "'");
  return marks === 1;
}

function isByline(view: SentenceView): boolean {
  if (view.word(view.first) !== 'by' || !view.isName(view.first + 1)) return false;
  for (let token = view.first + 1; token < view.end; token++) {
    if (view.isContent(token) && !view.isCapitalized(token) && !/\d/.test(view.word(token)))
      return false;
  }
  return true;
}

/** The last token that is no closing mark. */
export function lastOf(view: SentenceView): number {
  let token = view.end - 1;
  while (token > view.start && view.has(token, Cue.closer)) token--;
  return token;
}

/** An abbreviation's own full stop ends a sentence too. */
const endsWithStop = (view: SentenceView) =>
  view.has(lastOf(view), Cue.terminal) || /[.!?]$/.test(view.word(lastOf(view)));

function startsInLowerCase(view: SentenceView): boolean {
  if (view.isCapitalized(view.first)) return false;
  const { forms, tokens } = view.analysis;
  return /^\p{Ll}+$/u.test(forms.text[tokens.form[view.first]]);
}
