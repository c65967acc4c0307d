/** Has the compiler write each published package's declarations: those that its `exports` lead to. */
import { join, relative } from 'node:path';
import ts from 'typescript';
import { isDeclaration, removeBuilt } from './built-files.js';
import { formatDiagnostics, programOf, specifiersIn } from './compiler.js';
import { published, root, sourcesOf, typedEntries } from './workspaces.js';

const program = programOf(join(root, 'tsconfig.json'), { noCheck: true });
const options = program.getCompilerOptions();

const sourcesImportedBy = (source: string, text: string) =>
  specifiersIn(text)
    .filter((specifier) => specifier.startsWith('.'))
    .flatMap(
      (specifier) => ts.resolveModuleName(specifier, source, options, ts.sys).resolvedModule ?? [],
    )
    .map(({ resolvedFileName }) => resolvedFileName);

for (const { folder, manifest } of published()) {
  removeBuilt(folder, isDeclaration);
  const emitted = join(options.outDir as string, relative(root, folder), 'src');
  const entries = typedEntries(manifest).flatMap(([, target]) => sourcesOf(target));
  const sources = new Set(entries.map((entry) => join(folder, entry)));
  for (const source of sources) {
    const file = program.getSourceFile(source);
    if (!file) throw new Error(`tsconfig.json does not include ${source}.`);
    const { diagnostics } = program.emit(file, (path, text) => {
      ts.sys.writeFile(join(folder, 'dist', relative(emitted, path)), text);
      for (const imported of sourcesImportedBy(source, text)) sources.add(imported);
    });
    if (diagnostics.length > 0) throw new Error(formatDiagnostics(diagnostics));
  }
}
