import { definePlugin } from '@sumwright/core';
import { bm25 } from './bm25.js';
import { centrality } from './centrality.js';
import { contentUnits } from './content-units.js';
import { global } from './global.js';
import { habits } from './habits/habits.js';
import { learned } from './learned.js';
import { lexrank } from './lexrank.js';
import { llr } from './llr.js';
import { logOdds } from './log-odds.js';
import { mrw } from './mrw.js';
import { oracle } from './oracle.js';
import { prob } from './prob.js';
import { reranked } from './reranked.js';
import { softmax } from './softmax.js';
import { skewedCounts } from './term-counts.js';
import { tfidf } from './tfidf.js';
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
    tfidf,
    logOdds,
    centrality,
    skewedCounts,
    bm25,
    reranked,
    softmax,
    oracle,
    habits,
    learned,
    contentUnits,
  ],
});
