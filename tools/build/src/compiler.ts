import { dirname } from 'node:path';
import ts from 'typescript';

export const formatDiagnostics = (diagnostics: readonly ts.Diagnostic[]): string =>
  ts.formatDiagnostics(diagnostics, ts.createCompilerHost({}));

export function programOf(config: string, overrides: ts.CompilerOptions = {}): ts.Program {
  const file = ts.readJsonConfigFile(config, ts.sys.readFile);
  const parsed = ts.parseJsonSourceFileConfigFileContent(
    file,
    ts.sys,
    dirname(config),
    overrides,
    config,
  );
  return ts.createProgram({
    rootNames: parsed.fileNames,
    options: parsed.options,
    configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(parsed),
  });
}

/** What a module imports, types and `import()` included. */
export const specifiersIn = (text: string): string[] =>
  ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName);
