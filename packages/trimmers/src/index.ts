import { definePlugin } from '@sumwright/core';
import { asides } from './asides.js';
import { attributions } from './attributions.js';
import { clauses } from './clauses.js';
import { parentheticals } from './parentheticals.js';
import { sideClauses } from './side-clauses.js';

export default definePlugin({
  name: '@sumwright/trimmers',
  components: [parentheticals, asides, attributions, clauses, sideClauses],
});
