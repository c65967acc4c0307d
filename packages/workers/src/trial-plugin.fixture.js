import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const weighter = (name, parts) => ({
  kind: 'weighter',
  name,
  description: 'For tests.',
  unit: 'word',
  weigh: ({ analysis }) => ones(analysis),
  ...parts,
});

const ones = (analysis, value = 1) => new Float64Array(analysis.words.text.length).fill(value);
const readings = new Map();

export default {
  name: 'trial',
  components: [
    // Takes the id of the first document as an order.
    weighter('obedient', {
      async prepare({ analysis }) {
        const [order, path] = analysis.documents[0].id.split(' ');
        if (order === 'spin') for (;;);
        if (order === 'die') process.exit(1);
        if (order === 'die-once' && !existsSync(path)) {
          writeFileSync(path, '');
          process.exit(1);
        }
        if (order === 'wait-for') {
          writeFileSync(`${path}.waiting`, '');
          while (!existsSync(path)) await setTimeout(10);
        }
      },
    }),
    // Each word's weight is the serial number of its analysis.
    weighter('readings', {
      weigh({ analysis }) {
        if (!readings.has(analysis)) readings.set(analysis, readings.size + 1);
        return ones(analysis, readings.get(analysis));
      },
    }),
    // The digits of each word's weight are the numbers of documents in the seen clusters.
    weighter('history', {
      uses: ['seen'],
      weigh: ({ analysis, seen }) =>
        ones(analysis, Number(seen.map(({ documents }) => documents.length).join(''))),
    }),
  ],
  // A reader that does to its process what the file says.
  bind(container) {
    container.bind('reader:orders').toConstantValue({
      kind: 'reader',
      name: 'orders',
      description: 'For tests.',
      extensions: ['.order'],
      read({ name, bytes, notify }) {
        const order = new TextDecoder().decode(bytes);
        if (order === 'spin') for (;;);
        if (order === 'crash') process.kill(process.pid, 'SIGKILL');
        // No array can be so long, and V8 ends the process for it.
        if (order === 'overflow') ','.repeat(2 ** 28).split('');
        notify({ code: 'text-left-out', message: 'A chart was left out.' });
        return [{ id: name, text: order }];
      },
    });
  },
  recipes: {
    history: { extends: 'prob', weighter: 'history' },
    obedient: { extends: 'prob', weighter: 'obedient' },
    readings: { extends: 'prob', weighter: 'readings' },
    'readings-too': { extends: 'readings' },
  },
};
