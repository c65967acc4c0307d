import { definePlugin } from '@sumwright/core';
import { novelty } from './novelty/novelty.js';
import { unseen } from './novelty/unseen.js';

export default definePlugin({
  name: '@sumwright/semantics',
  components: [novelty, unseen],
});
