import { isSumwrightError, messageOf, SumwrightError } from '@sumwright/core/runtime';
import { orThrow } from '@sumwright/formats';
import { Piscina } from 'piscina';
import type { WorkerSetup } from '../tasks/setup.js';
import type { Call } from '../tasks/tasks.js';
import type { Reply } from '../tasks/answer.js';
import { builtFile } from './built-file.js';
import { ReaderProcess } from './reader-process.js';

const WARM_UP: Call = { name: 'check', args: [{ task: 'summary', options: {} }] };

/**
 * One thread and, for uploads, one process, each replaced when it dies or is stopped. It takes one
 * call at a time.
 */
export class Lane {
  /** Threads that died or were stopped. */
  replaced = 0;
  private readonly piscina: Piscina<Call, Reply>;
  private readonly reader: ReaderProcess;
  private warm = false;

  constructor(setup: WorkerSetup) {
    this.reader = new ReaderProcess(setup);
    this.piscina = new Piscina({
      filename: builtFile('thread'),
      workerData: setup,
      minThreads: 1,
      maxThreads: 1,
      // Otherwise an idle thread sleeps, and its timers and its plugins' output with it.
      atomics: 'disabled',
      recordTiming: false,
    });
    this.piscina.on('workerDestroy', () => {
      this.replaced++;
      this.warm = false;
    });
    // A thread that dies between calls costs no result, and is counted above.
    this.piscina.on('error', () => undefined);
  }

  /** Loads the default recipe. Under a time limit this comes first, so no call pays for it. */
  async warmUp(): Promise<void> {
    if (!this.warm) await this.send(WARM_UP);
    this.warm = true;
  }

  async run(call: Call, seconds?: number): Promise<unknown> {
    if (seconds === undefined) return this.send(call);
    await this.warmUp();
    const stop = new AbortController();
    const message = `The work was stopped at its time limit of ${seconds} s. Send less text at once, or raise --time-limit.`;
    const timer = setTimeout(
      () => stop.abort(new SumwrightError('timed-out', message)),
      seconds * 1000,
    );
    return this.send(call, stop.signal).finally(() => clearTimeout(timer));
  }

  close(): Promise<void> {
    this.reader.close();
    return this.piscina.destroy();
  }

  private async send(call: Call, signal?: AbortSignal): Promise<unknown> {
    const sent =
      call.name === 'read' ? this.reader.run(call, signal) : this.piscina.run(call, { signal });
    const reply = await sent.catch((cause: unknown) => {
      signal?.throwIfAborted();
      if (isSumwrightError(cause)) throw cause;
      const message = `The thread that did this work died: ${messageOf(cause)}.`;
      throw new SumwrightError('worker-died', message, { cause });
    });
    return orThrow<{ readonly value: unknown }>(reply).value;
  }
}
