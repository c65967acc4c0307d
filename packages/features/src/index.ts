import { definePlugin } from '@sumwright/core';
import { frequency } from './regsum/frequency.js';
import { locations } from './regsum/locations.js';

export default definePlugin({
  name: '@sumwright/features',
  components: [
    // REGSUM.
    frequency,
    locations,
  ],
});
