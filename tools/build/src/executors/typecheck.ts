import { basename, join } from 'node:path';
import ts from 'typescript';
import { formatDiagnostics, programOf } from '../compiler.js';
import { root } from '../workspaces.js';
import { executorsOf } from './executors-of.js';

const shared = programOf(join(root, 'tsconfig.json'));

function faultsIn(program: ts.Program, files: readonly string[]): string[] {
  const diagnostics = files
    .flatMap((file) => program.getSourceFile(join(root, file)) ?? [])
    .flatMap((source) => ts.getPreEmitDiagnostics(program, source));
  return ts.sortAndDeduplicateDiagnostics(diagnostics).map((one) => formatDiagnostics([one]));
}

/** Code for another platform, such as a page's, has a tsconfig.json of its own. */
export const { single, batch } = executorsOf((files) => {
  const own = files.filter((file) => basename(file) === 'tsconfig.json');
  const programs = [shared, ...own.map((file) => programOf(join(root, file)))];
  return programs.flatMap((program) => faultsIn(program, files));
});
