import type { Fitter } from '../fitter.js';

export const vectorsFitters: readonly Fitter[] = [];
