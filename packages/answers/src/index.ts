import { definePlugin } from '@sumwright/core';

export default definePlugin({ name: '@sumwright/answers', components: [] });
