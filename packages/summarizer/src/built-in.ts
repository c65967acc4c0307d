import type { Plugin } from '@sumwright/core';
import evaluation from '@sumwright/evaluation';
import features from '@sumwright/features';
import learners from '@sumwright/learners';
import models from '@sumwright/models-en';
import selectors from '@sumwright/selectors';
import syntax from '@sumwright/syntax';
import textNormalization from '@sumwright/text-normalization';
import weighters from '@sumwright/weighters';
import recipes from './recipes/index.js';

export const builtInPlugins: readonly Plugin[] = [
  textNormalization,
  syntax,
  weighters,
  features,
  learners,
  selectors,
  evaluation,
  models,
  recipes,
];
