/** Finds who wrote each record, and whether the records are messages or articles. */
import type { Document } from '@sumwright/core';
import { hasTitleName, isNamed, plainName } from './field-names.js';

/** A person, or the name within the object of one: `from`, `reviewerName`, `user.login`. */
const AUTHOR =
  /(?:^|\.)(author|from|sender|speaker|user|userprofile|reviewer|commenter|poster|owner|by)\.?(?:emailaddress\.)?(name|displayname|realname|fullname|login|username|screenname|handle|email|address|)$/;
/** What a person is best called by comes first. */
const NAMES = ['displayname', 'realname', 'fullname', 'name', '', 'login', 'username'];

/** Only reviews, mail and threads have these. */
const marksMessage = isNamed(
  /^(?:rating|stars|overall|to|cc|(?:parent|thread|message|conversation|comment|review)id|inreplyto\w*|subreddit|authorassociation)$/,
);
const marksArticle = isNamed(
  /^(?:headline|byline|article\w*|publisher|publication|outlet|abstract)$/,
);
const isPublishing = (path: string) => /publish|pubdate|^source\.name$/.test(plainName(path));
const isMessageText = isNamed(/comment|(?<!p)review|message|reply|selftext|feedback|utterance/);

/** `"Ann Lee" <ann@example.org>` is Ann Lee. */
function nameIn(value: unknown): string {
  if (typeof value !== 'string' || value.length > 200 || !/\p{L}/u.test(value)) return '';
  const [, name, address] = /^([^<]*)<([^>]*@[^>]*)>/.exec(value) ?? [
    '',
    value.replace(/<[^<>]*>/g, ''),
    '',
  ];
  return name.replace(/^\s*"|"\s*$/g, '').trim() || address;
}

function authorFields(names: readonly string[], textField: string) {
  const depthOf = (path: string) => path.split('.').length;
  const found = names.flatMap((path) => {
    const match = path === textField ? null : AUTHOR.exec(plainName(path));
    if (!match) return [];
    const [whole, role, kind] = match;
    // A person within some other part, such as `milestone.owner`, did not write the text.
    const within = plainName(path).slice(0, -whole.length);
    if (!plainName(textField).startsWith(within)) return [];
    // An `owner` without a `display_name` is whoever a task was given to.
    if (role === 'owner' && kind !== 'displayname') return [];
    const rank = NAMES.includes(kind) ? NAMES.indexOf(kind) : NAMES.length;
    return [{ path, isPlainAuthor: role === 'author' && rank <= NAMES.indexOf(''), rank }];
  });
  return found.sort((a, b) => a.rank - b.rank || depthOf(a.path) - depthOf(b.path));
}

/**
 * Makes a function that gives a record's `author`. In a file of messages that is also its `speaker`,
 * and an article's byline is neither. Where the fields do not tell, the normalizer goes by the text.
 */
export function authorReader(names: readonly string[], textField: string) {
  const candidates = authorFields(names, textField);
  const isArticle =
    names.some(marksArticle) || (names.some(hasTitleName) && names.some(isPublishing));
  const isMessage =
    names.some(marksMessage) ||
    isMessageText(textField) ||
    (!isArticle && candidates.some(({ isPlainAuthor }) => !isPlainAuthor));
  // Surveys and reviews often have no more than a `name`.
  const paths = candidates.map(({ path }) => path);
  if (isMessageText(textField)) paths.push(...names.filter((name) => plainName(name) === 'name'));
  return (valueOf: (path: string) => unknown): Pick<Document, 'author' | 'speaker'> => {
    const author = paths.map((path) => nameIn(valueOf(path))).find(Boolean);
    if (!author || (isArticle && !isMessage)) return {};
    return isMessage ? { author, speaker: author } : { author };
  };
}
