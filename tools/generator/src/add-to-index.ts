import ts from 'typescript';

/** The wanted name, or that name with the kind behind it where it is a keyword or in use. */
export function identifierFor(wanted: string, kind: string, code: string): string {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, wanted);
  const isUsed = new RegExp(`\\b${wanted}\\b`).test(code) || ['test', 'expect'].includes(wanted);
  const isFree = scanner.scan() === ts.SyntaxKind.Identifier && !isUsed;
  return isFree ? wanted : wanted + kind[0].toUpperCase() + kind.slice(1);
}

function componentList(node: ts.Node): ts.ArrayLiteralExpression | undefined {
  const isList = ts.isPropertyAssignment(node) && node.name.getText() === 'components';
  if (isList && ts.isArrayLiteralExpression(node.initializer)) return node.initializer;
  return ts.forEachChild(node, componentList);
}

/** A plugin's index with one more component, or undefined when it is not a plugin's. */
export function addToIndex(source: string, identifier: string, path: string): string | undefined {
  const file = ts.createSourceFile('index.ts', source, ts.ScriptTarget.Latest, true);
  const list = componentList(file)?.elements;
  if (!list) return undefined;
  const afterImports = file.statements.findLast(ts.isImportDeclaration)?.end ?? 0;
  return [
    source.slice(0, afterImports),
    `\nimport { ${identifier} } from '${path}';`,
    source.slice(afterImports, list.end),
    list.length === 0 || list.hasTrailingComma ? identifier : `, ${identifier}`,
    source.slice(list.end),
  ].join('');
}
