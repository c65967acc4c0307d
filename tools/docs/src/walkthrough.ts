/** Does what the pages on plugins tell their reader to do, in a folder where Sumwright is installed. */
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The pages whose steps can be followed. */
export const PAGES = ['plugins.md', 'writing-a-selector.md', 'training-a-component.md'];
/** A file's block names it after the language. The steps end where the reference starts. */
const BLOCK = /^```(\w+)(?: title="(.+)")?\n([^]*?)^```/gm;
const END_OF_STEPS = '\n## Components\n';
const ADDRESS = 'http://127.0.0.1:8080';

// prettier-ignore
const TOPICS = [
  ['ferry', 'harbour'], ['teacher', 'school'], ['judge', 'court'], ['nurse', 'clinic'],
  ['pilot', 'airport'], ['farmer', 'market'], ['miner', 'tunnel'], ['baker', 'kitchen'],
  ['sailor', 'island'], ['actor', 'theatre'], ['driver', 'bridge'], ['priest', 'chapel'],
];

/** Two reports on two topics. Only the titles tell which of them the reference is about. */
export function clusterFile(topics = TOPICS): string {
  const sentence = ([who, where]: string[]) =>
    `The ${who} said that the ${where} would stay closed for the rest of the week.`;
  const rows = topics.map((topic, at) => {
    const other = topics[(at + 1) % topics.length];
    const text = (at % 2 === 0 ? [topic, other] : [other, topic]).map(sentence).join(' ');
    const document = { title: topic.join(' leaves '), text };
    return { id: topic[0], documents: [document, document], references: [sentence(topic)] };
  });
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

/** Starts a `sumwright serve` command on a free port of this machine. */
export async function serve(command: string, cwd: string) {
  const server = spawn(`exec ${command} --port 0`, {
    cwd,
    shell: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  const [said] = await Promise.race([once(server.stdout, 'data'), exit]);
  const url = /http:\S+/.exec(String(said))?.[0];
  const stop = () => (server.kill(), exit);
  if (url) return { url, stop };
  await stop();
  throw new Error(`"${command}" did not start.`);
}

/** Gives what each command printed, by its first word after `sumwright`, or else by its program. */
export async function walkThrough(cwd: string, page = PAGES[0]): Promise<Record<string, string>> {
  writeFileSync(join(cwd, 'train.jsonl'), clusterFile(TOPICS.slice(0, 8)));
  writeFileSync(join(cwd, 'val.jsonl'), clusterFile(TOPICS.slice(8)));
  const [steps] = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8').split(
    END_OF_STEPS,
  );
  const env = { ...process.env, no_proxy: '127.0.0.1' };
  const printed: Record<string, string> = {};
  let server: Awaited<ReturnType<typeof serve>> | undefined;
  try {
    for (const [, language, file, body] of steps.matchAll(BLOCK)) {
      if (file) writeFileSync(join(cwd, file), body);
      const lines = language === 'sh' ? body.replaceAll('\\\n', '').trim().split('\n') : [];
      for (const line of lines.filter((text) => !text.startsWith('npm install'))) {
        const [name] = line.replace('npx sumwright ', '').split(' ');
        const command = line.replace(/^npx /, 'node_modules/.bin/');
        if (name === 'serve') server = await serve(command, cwd);
        else {
          const aimed = command.replace(ADDRESS, server?.url ?? 'no-server:');
          const output = execSync(aimed, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
          printed[name] = (printed[name] ?? '') + output;
        }
      }
    }
  } finally {
    await server?.stop();
  }
  return printed;
}
