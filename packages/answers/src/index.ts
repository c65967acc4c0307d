import { definePlugin } from '@sumwright/core';
import { answers } from './answers.js';
import { answerCues } from './cues/cues.js';
import { answerChances } from './stages/chances.js';
import { answerFound } from './stages/found.js';
import { queryPointed } from './stages/pointed.js';
import { answerRanker } from './stages/ranker.js';

export default definePlugin({
  name: '@sumwright/answers',
  components: [answers, answerCues, answerRanker, answerChances, answerFound, queryPointed],
});
