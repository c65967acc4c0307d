import { definePlugin } from '@sumwright/core';
import { novelty } from './novelty/novelty.js';
import { unseen } from './novelty/unseen.js';
import { pairModels } from './relation/model/pair-model.js';
import { relations } from './relation/relations.js';
import { storiesComponents } from './stories/index.js';
import { vectorsComponents } from './vectors/index.js';

export type { LabelledPair } from './relation/model/labels.js';

export default definePlugin({
  name: '@sumwright/semantics',
  components: [
    ...vectorsComponents,
    ...storiesComponents,
    ...pairModels,
    relations,
    novelty,
    unseen,
  ],
});
