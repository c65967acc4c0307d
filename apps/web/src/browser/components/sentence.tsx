import { detailsOf, labelsOf } from '@sumwright/formats/citation';
import type { Line, Passage } from '../state/lines.js';
import { Badge, numberOf } from './badge.js';

interface Props {
  readonly line: Line;
  readonly isPicked: boolean;
  /** The other recipe chose it too. */
  readonly isShared: boolean;
  onShow(passage: Passage): void;
}

const textOf = ({ document, spans }: Passage) =>
  spans.map((span) => document.text.slice(...span)).join(' ');

const partOf = ({ entry, part }: Passage) => (entry.documents.length > 1 ? part : undefined);

export function Sentence({ line, isPicked, isShared, onShow }: Props) {
  const { sentence, document, place, support, outdated, disputes } = line;
  const { speaker, location, section, explanation } = sentence;
  const citation = [document.id, speaker, ...detailsOf(document, location, section)];
  const unlisted = (explanation?.sources?.count ?? 0) - 1 - (explanation?.support.length ?? 0);

  const links = (kind: string, label: string, passages: readonly Passage[], more = 0) =>
    passages.length > 0 && (
      <span class={`links ${kind}`}>
        {label}
        {passages.map((passage) => (
          <button
            aria-label={`${label} ${numberOf(passage.place, partOf(passage))}: ${passage.document.id}`}
            title={`${passage.document.id}: ${textOf(passage)}`}
            onClick={() => onShow(passage)}
          >
            <Badge place={passage.place} part={partOf(passage)} />
          </button>
        ))}
        {more > 0 && `and ${more} more`}
      </span>
    );

  return (
    <li class={sentence.answer && 'answer'}>
      <button class="sentence" aria-current={isPicked} onClick={() => onShow(line)}>
        <Badge place={place} />
        <span dir="auto">
          {sentence.answer && <span class="tag">Answer</span>}
          {labelsOf(sentence).map((label) => (
            <b>{label} </b>
          ))}
          {sentence.text}
        </span>
      </button>
      <p class="citation">
        <span>{citation.filter(Boolean).join(' · ')}</span>
        {links('support', 'also in', support, unlisted)}
        {links('conflict', 'changed since', outdated)}
        {links('conflict', 'disagrees with', disputes)}
        {isShared && <span class="tag">In both</span>}
      </p>
    </li>
  );
}
