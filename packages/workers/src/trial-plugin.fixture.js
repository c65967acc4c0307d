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
  recipes: {
    history: { extends: 'prob', weighter: 'history' },
    obedient: { extends: 'prob', weighter: 'obedient' },
    readings: { extends: 'prob', weighter: 'readings' },
    'readings-too': { extends: 'readings' },
  },
};
