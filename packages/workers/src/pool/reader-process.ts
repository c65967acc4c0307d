import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { DEFAULT_LIMITS, SumwrightError } from '@sumwright/core/runtime';
import type { Reply } from '../tasks/answer.js';
import type { WorkerSetup } from '../tasks/setup.js';
import type { Call } from '../tasks/tasks.js';
import { builtFile } from './built-file.js';

const MEGABYTE = 2 ** 20;
/** A reader may hold this many times the largest file: 1 GB by default. */
const HEAP_PER_FILE = 5;
/** How V8 ends a process that asks for more memory than it may have. */
const OUT_OF_MEMORY: readonly unknown[] = ['SIGABRT', 'SIGTRAP'];

/**
 * A process that reads uploads, started on need. A thread would not do: a small file can make a
 * reader ask for so much memory at once that V8 ends the whole process.
 */
export class ReaderProcess {
  private child: ChildProcess | undefined;
  private readonly megabytes: number;

  constructor(private readonly setup: WorkerSetup) {
    const largest = Math.max(DEFAULT_LIMITS.file, setup.limits?.file ?? 0);
    this.megabytes = Math.ceil((HEAP_PER_FILE * largest) / MEGABYTE);
  }

  /** Takes one call at a time. The signal ends the process. */
  async run(call: Call, signal?: AbortSignal): Promise<Reply> {
    const child = (this.child ??= this.start());
    const settled = new AbortController();
    const heard = (event: string) => once(child, event, { signal: settled.signal });
    signal?.addEventListener('abort', () => this.close(), { signal: settled.signal });
    child.send({ setup: this.setup, call });
    try {
      const [reply] = await Promise.race([
        heard('message'),
        heard('exit').then(([status, cause]) => Promise.reject(this.deathOf(cause ?? status))),
      ]);
      return reply as Reply;
    } finally {
      settled.abort();
    }
  }

  close(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private start(): ChildProcess {
    const child = fork(builtFile('reading'), {
      execArgv: [`--max-old-space-size=${this.megabytes}`],
      serialization: 'advanced',
      // V8's report of a crash would break the lines of the server's log.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const forget = () => {
      if (this.child === child) this.child = undefined;
    };
    return child.on('exit', forget).on('error', forget);
  }

  private deathOf(cause: unknown): SumwrightError {
    return OUT_OF_MEMORY.includes(cause)
      ? new SumwrightError(
          'limit-exceeded',
          `Reading the upload takes more than the limit of ${this.megabytes} MB of memory. Send fewer or smaller files.`,
        )
      : new SumwrightError('worker-died', `The process that read the upload died (${cause}).`);
  }
}
