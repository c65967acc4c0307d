import type { Fitter } from '../fitter.js';

export const answersFitters: readonly Fitter[] = [];
