import { need } from '../components/needs.js';

/** Which words news at large puts in adjacent sentences. */
export interface Associations {
  /** At most `count` stems, the most strongly associated first. A rare stem has none. */
  of(stem: string, count: number): string[];
}

export const needAssociations = () => need.resource<Associations>('associations');
