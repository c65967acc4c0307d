import { evaluate } from '@sumwright/experiments';
import { percent, type Table } from '../table.js';

export const keywords: Table = {
  name: 'default-keywords',
  async compute(data) {
    const { systems, headlines } = await evaluate(await data.duc('duc2004'), {
      task: 'keywords',
      summarizers: await data.recipes(['default', 'regsum', 'regbasic', 'prob']),
    });
    const rows = systems.map(({ name, scores }) => [
      name,
      ...headlines.map((score) => percent(scores[score].mean, 1)),
    ]);
    return {
      heading: 'Keywords on DUC 2004, in %',
      table: { head: ['recipe', ...headlines], rows },
    };
  },
};
