import { definePlugin } from '@sumwright/core';
import { logistic } from './logistic.js';
import { prank } from './prank.js';
import { trees } from './trees.js';

export type { LinearModel } from './linear/linear-model.js';
export type { Forest } from './trees/forest.js';
export { logistic, prank, trees };

export default definePlugin({ name: '@sumwright/learners', components: [logistic, prank, trees] });
