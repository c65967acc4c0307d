import { novelty } from './novelty.js';
import { quotations } from './quotations.js';
import { readability } from './readability.js';

export const readabilityAnnotators = [quotations, readability, novelty];
