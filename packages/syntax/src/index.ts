import { definePlugin } from '@sumwright/core';
import { entities } from './entities.js';
import { parse } from './parse.js';
import { tokenTraits } from './token-traits.js';

export { entities, parse, tokenTraits };

export default definePlugin({
  name: '@sumwright/syntax',
  components: [tokenTraits, parse, entities],
});
