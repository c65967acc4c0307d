import { createHash } from 'node:crypto';
import type { ClusterEntry } from '@sumwright/summarizer';

/** How a model's stage records the clusters of one data set. */
export class DataHash {
  private readonly hash = createHash('sha256');

  add({ query, documents, references }: ClusterEntry): void {
    this.hash.update(JSON.stringify([query, documents, references]));
  }

  finish(): string {
    return this.hash.digest('hex');
  }
}
