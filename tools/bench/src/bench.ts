import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Section } from '@sumwright/experiments';
import type { Clock } from './clock.js';
import type { Corpus } from './text/corpus.js';

export interface Settings {
  readonly data?: string;
  readonly clock: Clock;
  readonly python?: string;
  readonly encoders?: string;
  readonly rougeScript?: string;
  readonly plot?: string;
}

/** One part of the benchmark. It gives a table or two, or says why it was skipped. */
export type Measurement = (bench: Bench) => Promise<Section[]> | Section[];

export const skipped = (heading: string, need: string): Section[] => [
  { heading, notes: [`Skipped: it needs ${need}.`] },
];

/** A path in this workspace. Every bundle that calls this lies directly in `dist`. */
export const ownPath = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const SUMWRIGHT = ownPath('../../apps/cli/bin/sumwright.js');

export interface Ended {
  /** Milliseconds on the chosen clock. */
  readonly time: number;
  readonly wall: number;
  readonly cpu: number;
  /** The largest resident size, in bytes. */
  readonly memory: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** What the sections share. */
export class Bench {
  constructor(
    readonly settings: Settings,
    readonly corpus: Corpus,
    readonly scratch: string,
  ) {}

  /** Writes a scratch file and gives its path. */
  save(name: string, content: string | Uint8Array): string {
    const path = join(this.scratch, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** Writes a scratch folder with a file for each text. */
  saveFolder(name: string, texts: readonly string[]): string {
    texts.forEach((text, at) => this.save(`${name}/${at}.txt`, text));
    return join(this.scratch, name);
  }

  /** Runs Node to its end. Any other exit status than `status` is an error. */
  node(args: readonly string[], status = 0): Ended {
    const start = performance.now();
    const ended = spawnSync(process.execPath, ['--require', ownPath('usage.cjs'), ...args], {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      // Loading certificates would add the same time to every process, and so shrink the ratios.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      maxBuffer: Infinity,
    });
    const wall = performance.now() - start;
    if (ended.status !== status) {
      throw new Error(
        `node ${args.join(' ')} ended with ${ended.status ?? ended.signal}:\n${ended.stderr}`,
      );
    }
    const usage = JSON.parse(String(ended.output[3])) as NodeJS.ResourceUsage;
    const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1000;
    const time = this.settings.clock === 'wall' ? wall : cpu;
    return {
      time,
      wall,
      cpu,
      memory: usage.maxRSS * 1024,
      stdout: ended.stdout,
      stderr: ended.stderr,
    };
  }

  /** Each command line's least time. They take turns, as in `bestTimes`. */
  bestOfNode(rounds: number, commands: readonly (readonly string[])[]): number[] {
    const times = Array.from({ length: rounds }, () =>
      commands.map((args) => this.node(args).time),
    );
    return commands.map((_, at) => Math.min(...times.map((round) => round[at])));
  }
}
