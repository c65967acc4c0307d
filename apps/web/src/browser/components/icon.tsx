const PATHS = {
  add: 'M8 3v10M3 8h10',
  paste: 'M3 4h10M3 8h10M3 12h6',
  close: 'M4 4l8 8M12 4l-8 8',
  copy: 'M6 6h7v7H6zM10 3.5H3.5V10',
  done: 'M3 8.5l3.5 3.5L13 4.5',
  previous: 'M10 3.5L5.5 8l4.5 4.5',
  next: 'M6 3.5L10.5 8 6 12.5',
  compare: 'M2.5 3h4.5v10H2.5zM9 3h4.5v10H9z',
};

export const Icon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
