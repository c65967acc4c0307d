import answers from '@sumwright/answers';
import type { Plugin } from '@sumwright/core';
import evaluation from '@sumwright/evaluation';
import features from '@sumwright/features';
import learners from '@sumwright/learners';
import models from '@sumwright/models-en';
import readability from '@sumwright/readability';
import selectors from '@sumwright/selectors';
import semantics from '@sumwright/semantics';
import syntax from '@sumwright/syntax';
import textNormalization from '@sumwright/text-normalization';
import trimmers from '@sumwright/trimmers';
import weighters from '@sumwright/weighters';
import recipes from '../recipes/index.js';

export const builtInPlugins: readonly Plugin[] = [
  textNormalization,
  readability,
  semantics,
  answers,
  trimmers,
  syntax,
  weighters,
  features,
  learners,
  selectors,
  evaluation,
  models,
  recipes,
];
