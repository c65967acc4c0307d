import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { ownPath } from '../bench.js';

/** A script of `peers/` that answers each line of JSON with a line of JSON. */
export function openPython<Reply>(python: string, script: string, ...args: string[]) {
  const child = spawn(python, [ownPath(`peers/${script}`), ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(request: unknown): Promise<Reply> {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const reply = await replies.next();
      if (reply.done) throw new Error(`${python} could not run ${script}.`);
      return JSON.parse(reply.value) as Reply;
    },
    close: () => void child.stdin.end(),
  };
}
