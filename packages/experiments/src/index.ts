export { type Dataset, fitStage } from './train/fit-stage.js';
export { type FeatureSignificance, featureSignificance } from './train/significance.js';
export { type StagePlan, stagesOf } from '@sumwright/summarizer';
export { train, type TrainOptions } from './train/train.js';

export { evaluate, type Evaluation, type EvaluationOptions } from './evaluate/evaluate.js';
export type { Correlation } from './evaluate/keyword-task.js';
export { type TaskOptions, taskOptionsSchema } from './evaluate/options.js';
export type { Comparison, Estimate, SystemResult } from './evaluate/scoresheet.js';
export { scoreSummary } from './evaluate/summary-scoring.js';
export { type OutsideSummary, readSummaries, type RecipeSystem } from './evaluate/systems.js';

export { ablate, type Ablation, type AblationOptions } from './ablate/ablate.js';
export { foldsOf, overlapOf } from './ablate/shared-documents.js';

export { renderAblation } from './reports/ablation-report.js';
export { renderEvaluations } from './reports/evaluation-report.js';
export { renderReport } from './reports/report.js';
export { renderSignificance } from './reports/significance-report.js';
export type { Report, ReportFormat, ReportTable, Section } from './reports/report.js';
export { keepsAnswer } from './evaluate/compression-task.js';
