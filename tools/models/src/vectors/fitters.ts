import type { Fitter } from '../fitter.js';
import { wordVectors } from './word-vectors.js';

export const vectorsFitters: readonly Fitter[] = [wordVectors];
