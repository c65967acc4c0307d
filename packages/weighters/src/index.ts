import { definePlugin } from '@sumwright/core';
import { contentUnits } from './content-units.js';
import { global } from './global.js';
import { learned } from './learned.js';
import { lexrank } from './lexrank.js';
import { llr } from './llr.js';
import { mrw } from './mrw.js';
import { prob } from './prob.js';
import { top } from './top.js';

export default definePlugin({
  name: '@sumwright/weighters',
  components: [
    // One a line.
    prob,
    llr,
    mrw,
    global,
    top,
    lexrank,
    learned,
    contentUnits,
  ],
});
