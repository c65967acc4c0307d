import { keptBy } from '../../../text-normalization/src/candidates.fixture.js';
import { pronouns } from './pronouns.js';

test('drops sentences that begin with a pronoun, but not with a name that looks like one', async () => {
  const text = "He left. They're back. (Its roof leaks.) US ships sailed. Vale said he left.";
  expect(await keptBy(pronouns, text)).toEqual(['US ships sailed.', 'Vale said he left.']);
});

test('knows a pronoun in a text of capitals', async () => {
  expect(await keptBy(pronouns, 'IT CLOSED THE PORT.\n\nFERRIES STAY DOCKED.')).toEqual([
    'FERRIES STAY DOCKED.',
  ]);
});
