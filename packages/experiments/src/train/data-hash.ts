import { createHash } from 'node:crypto';
import type { ClusterEntry } from '@sumwright/summarizer';

/** How a model's stage records the clusters of one data set. */
export class DataHash {
  private readonly hash = createHash('sha256');

  add({ query, documents, references, answers, labels }: ClusterEntry): void {
    const further = (answers ?? labels) ? [answers, labels] : [];
    this.hash.update(JSON.stringify([query, documents, references, ...further]));
  }

  finish(): string {
    return this.hash.digest('hex');
  }
}
