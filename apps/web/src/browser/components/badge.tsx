const HUES = 6;

interface Props {
  readonly place: number;
  /** Which document, of an entry that holds several. */
  readonly part?: number;
}

export const numberOf = (place: number, part?: number) =>
  part === undefined ? `${place + 1}` : `${place + 1}.${part + 1}`;

/** An entry's number and colour, which are the same wherever it is cited. */
export const Badge = ({ place, part }: Props) => (
  <span class={`badge hue-${place % HUES}`}>{numberOf(place, part)} </span>
);
