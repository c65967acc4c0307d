import { posix } from 'node:path';
import { specifiersIn } from '../compiler.js';

/** Circles among modules, which are given as their text by their path. An import of types counts. */
export function importCircles(modules: ReadonlyMap<string, string>): string[][] {
  const importsOf = (file: string) =>
    specifiersIn(modules.get(file) ?? '')
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => posix.join(posix.dirname(file), specifier))
      .flatMap((path) => [path, path.replace(/js$/, 'ts'), path.replace(/js$/, 'tsx')])
      .filter((path) => modules.has(path));
  const circles: string[][] = [];
  const done = new Set<string>();
  function visit(file: string, trail: readonly string[]): void {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const imported of new Set(importsOf(file))) visit(imported, [...trail, file]);
      done.add(file);
    }
  }
  for (const file of modules.keys()) visit(file, []);
  return circles;
}
