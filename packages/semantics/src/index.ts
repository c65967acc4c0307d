import { definePlugin } from '@sumwright/core';
import { novelty } from './novelty/novelty.js';
import { unseen } from './novelty/unseen.js';
import { storiesComponents } from './stories/index.js';
import { vectorsComponents } from './vectors/index.js';

export default definePlugin({
  name: '@sumwright/semantics',
  components: [...vectorsComponents, ...storiesComponents, novelty, unseen],
});
