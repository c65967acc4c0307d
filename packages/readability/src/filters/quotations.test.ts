import { keptBy } from '../../../text-normalization/src/candidates.fixture.js';
import { quotations } from './quotations.js';

test('drops sentences with a quotation mark at either end, in any style', async () => {
  const text = [
    '“We will win,” Vale said.',
    "``We lost,'' Orr said.",
    'Vale added: "It is over."',
    'The "new" pier is open.',
    "Vale's boat sank.",
  ].join('\n\n');
  expect(await keptBy(quotations, text)).toEqual(['The "new" pier is open.', "Vale's boat sank."]);
});
