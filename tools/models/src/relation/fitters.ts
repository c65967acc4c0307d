import type { Fitter } from '../fitter.js';

export const relationFitters: readonly Fitter[] = [];
