import { definePlugin } from '@sumwright/core';
import blind from './blind.json' with { type: 'json' };
import bm25 from './bm25.json' with { type: 'json' };
import best from './default.json' with { type: 'json' };
import firstSentences from './first-sentences.json' with { type: 'json' };
import klsum from './klsum.json' with { type: 'json' };
import latestLead from './latest-lead.json' with { type: 'json' };
import lexrank from './lexrank.json' with { type: 'json' };
import llr from './llr.json' with { type: 'json' };
import mrw from './mrw.json' with { type: 'json' };
import ogiQuery from './ogi-query.json' with { type: 'json' };
import ogiUpdate from './ogi-update.json' with { type: 'json' };
import ogi from './ogi.json' with { type: 'json' };
import oracle from './oracle.json' with { type: 'json' };
import prob from './prob.json' with { type: 'json' };
import random from './random.json' with { type: 'json' };
import regbasic from './regbasic.json' with { type: 'json' };
import regsum from './regsum.json' with { type: 'json' };

export default definePlugin({
  name: '@sumwright/summarizer',
  recipes: {
    default: best,
    regsum,
    regbasic,
    prob,
    llr,
    mrw,
    blind,
    klsum,
    ogi,
    'ogi-query': ogiQuery,
    'ogi-update': ogiUpdate,
    random,
    'latest-lead': latestLead,
    'first-sentences': firstSentences,
    lexrank,
    bm25,
    oracle,
  },
});
