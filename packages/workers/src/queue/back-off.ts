import type { Worker } from 'bullmq';

const FIRST_MS = 1000;
const LONGEST_MS = 30_000;

/** Pauses a worker after a fault, longer each time. BullMQ itself would ask again at once. */
export class BackOff {
  private wait = FIRST_MS;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly worker: Worker,
    private readonly onPause?: (reason: string) => void,
  ) {
    worker.on('completed', () => (this.wait = FIRST_MS));
    worker.on('closing', () => clearTimeout(this.timer));
  }

  after({ message }: Error): void {
    if (this.worker.isPaused() || this.worker.closing) return;
    this.onPause?.(message);
    void this.worker.pause(true);
    this.timer = setTimeout(() => void this.worker.resume(), this.wait);
    this.wait = Math.min(2 * this.wait, LONGEST_MS);
  }
}
