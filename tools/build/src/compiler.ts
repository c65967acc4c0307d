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

function specifierOf(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isLiteralTypeNode(node) && ts.isImportTypeNode(node.parent)) return node.literal;
  const isImport =
    ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isImport ? node.arguments[0] : undefined;
}

/** What a module imports, types and `import()` included. `ts.preProcessFile` misses `export * as`. */
export function specifiersIn(text: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteral(specifier)) found.push(specifier.text);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile('module.ts', text, ts.ScriptTarget.Latest, true));
  return found;
}
