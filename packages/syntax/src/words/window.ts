import { NO_TOKEN } from './traits.js';

/** The first entries of a context: a token and its two neighbours on each side. */
export const WINDOW = ['back2', 'back', 'this', 'next', 'next2'];

export function fillWindow(context: Int32Array, token: number, start: number, end: number): void {
  for (let slot = 0; slot < WINDOW.length; slot++) {
    const neighbour = token + slot - 2;
    context[slot] = neighbour >= start && neighbour < end ? neighbour : NO_TOKEN;
  }
}
