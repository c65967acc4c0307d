import type { Fitter } from '../fitter.js';

export const judgeFitters: readonly Fitter[] = [];
