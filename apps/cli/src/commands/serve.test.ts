import { sumwright } from '../command.fixture.js';
import { processesForTests } from '../service.fixture.js';

const { serve } = processesForTests();

test('it serves with no set-up, and ends cleanly at SIGTERM', async () => {
  const server = await serve();
  const { body } = await server.send('/v1/summaries', { documents: ['Bridge reopened.'] });
  expect(body.text).toBe('Bridge reopened.');
  expect(await server.stop()).toBe(0);
});

test('it takes its key from the environment', async () => {
  const server = await serve(['--recipe', 'prob'], { SUMWRIGHT_API_KEY: 'open-sesame' });
  expect((await server.send('/v1/recipes')).status).toBe(401);
});

test.each([
  [['serve', '--port', '0', '--host', '0.0.0.0'], 'SUMWRIGHT_API_KEY'],
  [['serve', '--port', '70000'], 'Give a port'],
  [['serve', '--port', '0', '--workers', '1', '--recipe', 'porb'], 'Did you mean "prob"'],
  [['worker'], '--queue'],
  [['worker', '--queue', 'jobs'], 'redis://'],
])('%j is refused in one line', (args, message) => {
  const env = { ...process.env, SUMWRIGHT_API_KEY: '', SUMWRIGHT_QUEUE: undefined };
  const { status, stderr } = sumwright(args, { env, timeout: 100_000 });
  expect([status, stderr.split('\n')]).toEqual([2, [expect.stringContaining(message), '']]);
});
