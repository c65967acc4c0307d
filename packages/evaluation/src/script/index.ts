import { SumwrightError } from '@sumwright/core';
import { createRouge } from '../rouge/scorer.js';
import { readConfiguration, readFileList, type Task } from './configuration.js';
import { type Invocation, parseFlags, USAGE } from './flags.js';
import { printSystem, type Row } from './printout.js';
import { readSummaryFile } from './summary-file.js';

export interface ScriptResult {
  /** What ROUGE-1.5.5.pl would print on standard output. */
  readonly output: string;
  /** For standard error. */
  readonly notices: readonly string[];
}

/** Notes a complaint about a file or a task. */
type Complain = (subject: string, complaint: string) => void;

function systemsOf(tasks: readonly Task[], { config, system }: Invocation): string[] {
  const all = [...new Set(tasks.flatMap(({ summaries }) => [...summaries.keys()]))].sort();
  if (all.length === 0) throw new SumwrightError('invalid-input', `${config} has no <P> element.`);
  if (system === undefined) return all;
  if (all.includes(system)) return [system];
  throw new SumwrightError(
    'invalid-input',
    `${config} has no system "${system}". It has: ${all.join(', ')}.`,
  );
}

function scoreTasks(tasks: readonly Task[], invocation: Invocation, complain: Complain) {
  const scorer = createRouge({ ...invocation.rouge, alphabet: 'ascii', encoding: 'latin1' });
  const rows = new Map(systemsOf(tasks, invocation).map((system) => [system, [] as Row[]]));
  for (const task of tasks) {
    const read = (path: string) => {
      const { text, doubt } = readSummaryFile(path, task.format);
      if (doubt) complain(path, doubt);
      return text;
    };
    let references;
    for (const [system, list] of rows) {
      const path = task.summaries.get(system);
      if (path === undefined) {
        complain(`Evaluation ${task.id}`, `has no summary by ${system}, and is left out for it.`);
        continue;
      }
      references ??= scorer.prepare(task.references.map(read));
      const summary = read(path);
      const figures =
        invocation.averaging === 'summaries'
          ? Object.values(references.score(summary)).flatMap((s) => [s.recall, s.precision, s.f])
          : Object.values(references.count(summary)).flatMap((c) => [
              c.reference,
              c.summary,
              c.hits,
            ]);
      list.push({ label: `${task.id}.${system}`, figures });
    }
  }
  return rows;
}

/** Does what ROUGE-1.5.5.pl does with these command-line arguments. */
export function runRougeScript(args: readonly string[]): ScriptResult {
  const invocation = parseFlags(args);
  if (!invocation) return { output: USAGE, notices: [] };
  const { config, listFormat, system = '' } = invocation;
  const tasks = listFormat ? readFileList(config, listFormat, system) : readConfiguration(config);

  const complaints = new Map<string, Set<string>>();
  const rows = scoreTasks(tasks, invocation, (subject, complaint) =>
    complaints.set(complaint, (complaints.get(complaint) ?? new Set<string>()).add(subject)),
  );
  const notices = Array.from(complaints, ([complaint, subjects]) => {
    const [first] = subjects;
    return `${first}${subjects.size > 1 ? ` (like ${subjects.size - 1} more)` : ''} ${complaint}`;
  });
  return {
    output: Array.from(rows, ([name, list]) => printSystem(name, list, invocation)).join(''),
    notices: [...invocation.notices, ...notices],
  };
}
