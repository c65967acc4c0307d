/** An article's blocks lie together and are marked up alike, so each is judged by those around it. */
import { type Box, type Outline, summer } from './outline.js';

/** How many ever larger boxes around a block are described. */
const RINGS = 3;
/** Characters. One long block, such as a licence, should not outweigh an article. */
const HEAVIEST = 600;

/** Characters and blocks are counted up to these, so that a book is read as a long article is. */
const [LONG_ARTICLE, MANY] = [5000, 30];

const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : 0);
const greatest = <Item>(items: readonly Item[], valueOf: (item: Item) => number) =>
  items.reduce((best, item) => (valueOf(item) > valueOf(best) ? item : best));

/** Blocks with the same path, as an article's paragraphs have. */
interface Group {
  readonly box: Box;
  readonly first: number;
  end: number;
  count: number;
  size: number;
  mass: number;
}

/** `chances` are an earlier stage's. A block's mass is its length times its chance. */
export function contextFeatures({ lines, boxes }: Outline, chances: readonly number[]): number[][] {
  const sizes = lines.map(({ size }) => Math.min(size, HEAVIEST));
  const masses = sizes.map((size, at) => size * chances[at]);
  const [sizeIn, massIn] = [summer(sizes), summer(masses)];
  const linksIn = summer(lines.map(({ block }, at) => sizes[at] * block.linked));
  const total = massIn(boxes[0]);
  const main = greatest(boxes, (box) => 3 * massIn(box) - sizeIn(box) + box.depth / 1000);

  const groups = new Map<number, Group>();
  const groupOf = lines.map(({ box }, at) => {
    const group = groups.get(box.path) ?? { box, first: at, end: 0, count: 0, size: 0, mass: 0 };
    groups.set(box.path, group);
    group.end = at + 1;
    group.count++;
    group.size += sizes[at];
    group.mass += masses[at];
    return group;
  });
  const body = greatest([...groups.values()], ({ mass }) => mass);
  const bodyPaths = new Set<number>();
  for (let box: Box | undefined = body.box; box; box = box.parent) bodyPaths.add(box.path);

  const alike = new Map<number, number>();
  for (const { path } of boxes) alike.set(path, (alike.get(path) ?? 0) + 1);
  /** For each box: the next that holds more, and how many levels it lies off the main box and the body's path. */
  const places: { wider?: Box; offMain: number; offBody: number; fork: Box }[] = [];
  for (const box of boxes) {
    const { parent, first, end, path } = box;
    const above = parent && places[parent.id];
    const holdsMain = first <= main.first && end >= main.end;
    const isOnPath = bodyPaths.has(path);
    places.push({
      wider: parent && parent.end - parent.first > end - first ? parent : above?.wider,
      offMain: holdsMain || !above ? 0 : above.offMain + 1,
      offBody: isOnPath || !above ? 0 : above.offBody + 1,
      fork: isOnPath || !above ? box : above.fork,
    });
  }

  const around = (first: number, end: number) => {
    const stretch = { first: Math.max(first, 0), end: Math.min(end, lines.length) };
    return stretch.end > stretch.first ? ratio(massIn(stretch), sizeIn(stretch)) : -1;
  };
  return lines.map(({ box }, at) => {
    const group = groupOf[at];
    const { wider, offMain, offBody, fork } = places[box.id];
    const row = [
      chances[at],
      Math.min(total, LONG_ARTICLE),
      ratio(total, sizeIn(boxes[0])),
      ratio(massIn({ first: 0, end: at }), total),
      ratio(massIn({ first: at + 1, end: lines.length }), total),
      Math.min(massIn({ first: at + 1, end: lines.length }), LONG_ARTICLE),
      at < main.first ? at - main.first : Math.max(at + 1 - main.end, 0),
      ratio(massIn(main), total),
      offMain,
      offBody,
      body.box.depth - fork.depth,
      at < body.first ? at - body.first : Math.max(at + 1 - body.end, 0),
      Math.min(group.end - at, MANY),
      Math.min(group.count, MANY),
      group.size / group.count,
      ratio(group.mass, group.size),
      ratio(group.mass, body.mass),
      ratio(body.mass, total),
      around(at - 5, at),
      around(at + 1, at + 6),
    ];
    for (const other of [at - 1, at + 1]) {
      const line = other >= 0 ? lines.at(other) : undefined;
      if (!line) row.push(-1, 0, 0, 0, 0);
      else {
        const kinship = Number(groupOf[other] === group) + 2 * Number(groupOf[other] === body);
        row.push(
          chances[other],
          line.size,
          line.block.linked,
          Number(line.block.kind === 'heading'),
          kinship,
        );
      }
    }
    let ring = box.end - box.first > 1 ? box : (wider ?? box);
    for (let step = 0; step < RINGS; step++, ring = places[ring.id].wider ?? ring) {
      const [size, mass] = [sizeIn(ring), massIn(ring)];
      row.push(ratio(mass, size), ratio(mass, total), ratio(linksIn(ring), size));
      row.push(Math.min(ring.end - ring.first, MANY), Math.min(alike.get(ring.path) ?? 0, MANY));
    }
    return row;
  });
}
