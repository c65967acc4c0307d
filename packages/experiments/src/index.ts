export { type StagePlan, stagesOf } from './train/stages.js';
export { type Dataset, train, type TrainOptions } from './train/train.js';
