import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import * as prettier from 'prettier';
import { executorsOf } from './executors-of.js';
import { importCircles } from './import-circles.js';

const eslint = new ESLint({ warnIgnored: false });
const read = (file: string) => readFileSync(file, 'utf8');

async function isFormatted(file: string): Promise<boolean> {
  const info = await prettier.getFileInfo(file, { ignorePath: '.prettierignore' });
  if (info.ignored || !info.inferredParser) return true;
  return prettier.check(read(file), { ...(await prettier.resolveConfig(file)), filepath: file });
}

export const { single, batch } = executorsOf(async (files) => {
  const code = files.filter((file) => /\.[cm]?[jt]sx?$/.test(file));
  const report = await (await eslint.loadFormatter()).format(await eslint.lintFiles(code));
  const faults = report ? [report] : [];
  for (const circle of importCircles(new Map(code.map((file) => [file, read(file)])))) {
    faults.push(`Files import each other in a circle: ${circle.join(' > ')}`);
  }
  for (const file of files) {
    if (!(await isFormatted(file))) faults.push(`${file} is not formatted. Run "npm run format".`);
  }
  return faults;
});
