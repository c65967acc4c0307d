const HUES = 6;

/** A document's number and colour, which are the same wherever it is cited. */
export const Badge = ({ place }: { place: number }) => (
  <span class={`badge hue-${place % HUES}`}>{place + 1}</span>
);
