import { summarize } from '../index.js';

const dated = (...texts) =>
  texts.map((text, at) => ({ id: `day${at + 1}`, date: `2026-03-0${2 * at + 1}`, text }));
const undated = (...texts) => texts.map((text, at) => ({ id: `paper${at + 1}`, text }));
const codesOf = ({ notices }) => notices.map(({ code }) => code);
const cited = (documents, citations) =>
  citations.map(({ document, spans }) =>
    documents.find(({ id }) => id === document).text.slice(...spans[0]),
  );

const TOLL = dated(
  'A flood hit Arden on Sunday, killing at least 12 people. Rescuers searched the town through the night.',
  'The flood in Arden killed at least 12 people, officials said. Schools stayed closed.',
  'The flood in Arden killed at least 240 people, officials said. Aid trucks reached the town.',
);
const CLAIM =
  'Acme will close its Leeds factory and cut 900 jobs. The factory makes brake parts for trucks. Shares fell four percent.';
const DENIAL =
  'Acme will not close its Leeds factory or cut 900 jobs, the company said. Shares recovered by noon.';

describe('dated documents', () => {
  test.each([15, 40, 200])('a rising toll is told as it last stood, in %i words', async (words) => {
    const { text } = await summarize(TOLL, { words });
    expect(text).toContain('240');
    expect(text).not.toContain('12');
  });

  test.each(['default', 'lexrank'])('%s cites the other toll as a conflict', async (recipe) => {
    const { sentences } = await summarize(TOLL.slice(1), { recipe, words: 200, explain: true });
    const { explanation } = sentences.find(({ text }) => /killed/.test(text));
    expect(explanation.support).toEqual([]);
    expect(cited(TOLL, explanation.conflicts)).toEqual([expect.stringMatching(/killed/)]);
  });

  test('many copies of the first toll do not hide the last', async () => {
    const copies = Array.from({ length: 30 }, (_, at) => ({ ...TOLL[1], id: `copy${at}` }));
    expect((await summarize([...copies, TOLL[2]], { words: 14 })).text).toContain('240');
  });

  test("one country's toll gives way to the region's, in wholly other words", async () => {
    const documents = dated(
      'At least 357 people have been confirmed dead in Honduras from Hurricane Nadia. Rivers burst their banks in the capital.',
      'Relief flights reached Honduras on Tuesday. Nadia killed an estimated 10,000 people across Central America.',
    );
    const { text } = await summarize(documents, { words: 25 });
    expect(text).toContain('10,000');
    expect(text).not.toContain('357');
  });

  test('a question is answered with the denial', async () => {
    const query = 'Will Acme close the Leeds factory?';
    const { text } = await summarize(dated(CLAIM, DENIAL), { words: 30, query });
    expect(text).toMatch(/^Acme will not close/);
    expect(text).not.toContain('Acme will close');
  });

  test('a later retelling of how it began does not turn the story back', async () => {
    const documents = dated(
      'Police closed the Kessel tunnel to all traffic after a lorry fire.',
      'The Kessel tunnel reopened to traffic on Tuesday.',
      'Police closed the Kessel tunnel to traffic after the lorry fire. The driver has been fined.',
    );
    expect((await summarize(documents, { words: 200 })).text).toContain('reopened');
  });

  test.each([
    ['A flood killed 12 people in Arden.', 'The flood killed 240 people in Brill.'],
    ['The flood killed 12 people in Arden.', 'The flood injured 240 people in Arden.'],
    ['A bomb killed 12 people in Kabul on Sunday.', 'A bomb killed 40 people in Kabul on Tuesday.'],
    [
      'A fire broke out at the Marlow chemical plant on Friday morning.',
      'Investigators entered the Marlow chemical plant on Saturday.',
    ],
    ['Acme will close its Leeds factory.', 'Acme will not close its Hull factory.'],
    [
      'Acme earned $5 million in the first quarter.',
      'Acme earned $7 million in the second quarter.',
    ],
  ])('"%s" still holds after "%s"', async (...texts) => {
    const summary = await summarize(dated(...texts));
    expect(summary.text).toBe(texts.join('\n'));
    expect(summary.notices).toEqual([]);
  });
});

describe('documents without an order', () => {
  test.each([undefined, '2026-03-05'])('that differ give a notice; date: %s', async (date) => {
    const documents = TOLL.slice(1).map((document) => ({ ...document, date }));
    expect(codesOf(await summarize(documents, { words: 20 }))).toContain('sources-disagree');
  });

  test('give way to one that states the change itself', async () => {
    const documents = undated(
      'Northsound has offered a pay rise of 3 percent.',
      'Northsound has raised its pay offer from 3 percent to 5 percent.',
    );
    const summary = await summarize(documents);
    expect(summary.text).toBe(documents[1].text);
    expect(codesOf(summary)).toEqual(['outdated-left-out']);
  });

  test('that agree give none, and are counted', async () => {
    const documents = undated(
      TOLL[1].text,
      'At least 12 people died in the flood in Arden. Roads are blocked.',
      'The library has a new roof.',
    );
    const summary = await summarize(documents, { words: 200, explain: true });
    expect(codesOf(summary)).toEqual([]);
    expect(summary.sentences[0].explanation.sources).toEqual({ count: 2, of: 3 });
  });

  test.each([15, 28])('never give a claim without its denial, in %i words', async (words) => {
    const { text } = await summarize(undated(CLAIM, CLAIM.replace('cut', 'shed'), DENIAL), {
      words,
    });
    expect(text).toContain('will not close');
  });
});
