import { listAt, Standing } from '@sumwright/core';
import fc from 'fast-check';
import { createSummarizer, summarize } from '../index.js';

const LEAD = 'Mayor Ada Vale and the harbour board closed the old pier on Monday.';
const OPENING = `${LEAD} Work starts in May. Boats will moor upriver.`;
const summarizer = await createSummarizer();

async function judge(...documents) {
  const { run } = await summarizer.engine.start(summarizer.jobOf({ id: 'a', documents }));
  return run.valueOf(summarizer.runtime.graph.resolve('annotator', 'readability'));
}

const standingOf = async (text) => (await judge(`${OPENING}\n\n${text}`)).standing[3];
const lines = async (documents, options) => (await summarize(documents, options)).text.split('\n');

/** Blocks keep the normalizer from taking a short line for a heading. */
function documentOf(...parts) {
  let text = '';
  const blocks = parts.map((part) => {
    const [start, own] = [text.length, part.replace(/^#+ /, '')];
    text += `${own}\n\n`;
    const level = part.length - own.length - 1;
    return {
      start,
      end: start + own.length,
      ...(level > 0 ? { kind: 'heading', level } : { kind: 'paragraph' }),
    };
  });
  return { text, blocks };
}

test.each([
  ['OPENS', 'Engineers found cracks in twelve of the iron piles.'],
  ['OPENS', 'Engineers said that they had found cracks this week.'],
  ['CONTINUES', 'The board will meet again in June to set a budget.'],
  ['CONTINUES', 'Vale promised to reopen the pier by the summer.'],
  ['CONTINUES', 'Traders also fear losing the summer crowds.'],
  ['CONTINUES', '“We will get to the bottom of this,” engineer Tom Reed said.'],
  ['DEPENDS', 'The catch: repairs will cost two million pounds.'],
  ['DEPENDS', 'Tom Reed, for example, wants the pier pulled down.'],
  ['DEPENDS', 'Engineer Tom Reed of Alden was one of them.'],
  ['DEPENDS', 'For local traders, that’s far too long to wait.'],
  ['UNFIT', '‘Most of the iron piles have rusted right through.'],
  ['UNFIT', '"Unless you stop the "creep" of rust, no pier lasts long.'],
  ['OPENS', '‘Most of the iron piles have rusted,’ engineer Tom Reed said.'],
  ['DEPENDS', 'He said that the pier was no longer safe.'],
  ['DEPENDS', 'Repairs will take a year, she said.'],
  ['DEPENDS', 'However, traders want the pier to stay open.'],
  ['DEPENDS', 'Traders, however, want the pier to stay open.'],
  ['UNFIT', 'Photos of the old pier on page 2.'],
  ['DEPENDS', 'The size of his budget surprised local traders.'],
  ['DEPENDS', 'Two other piers on the north coast fell into that category.'],
  ['DEPENDS', '“The pier is safe for walkers,” it said in a leaflet.'],
  ['OPENS', 'A local councillor said he would inspect the iron piles.'],
  ['UNFIT', 'Workers fence off the old pier in Alden, Monday, March 3, 2014.'],
  ['UNFIT', 'Ada Vale, right, talks with engineers on the old pier.'],
  ['UNFIT', 'Get the best stories of the coast in your inbox every morning.'],
  ['DEPENDS', 'In addition, the lighthouse needs new paint.'],
  [
    'DEPENDS',
    '“To keep the fares low we will also sell the sheds, the cranes and the land by the old railway.”',
  ],
  ['DEPENDS', 'The move angered traders along the seafront.'],
  ['DEPENDS', 'Last week his office received forty complaints.'],
  ['DEPENDS', '“The pier is the heart of our town.”'],
  ['UNFIT', '“The pier is the heart of our town. We will mend it,” Vale said.'],
  ['UNFIT', "``The pier is the heart of our town. We will mend it,'' Vale said."],
  ['UNFIT', 'Read more: the ten finest piers of the north coast.'],
  ['UNFIT', 'Staff of the coastal desk contributed to this report.'],
  ['UNFIT', 'Waves break over the old pier on Monday (Photo: Coastal Wire).'],
])('%s: %s', async (standing, text) => expect(await standingOf(text)).toBe(Standing[standing]));

test.each([
  'The decision to close the pier angered local traders.',
  'The former harbour master Tom Reed wants the pier pulled down.',
])('a definite phrase that says which one needs no particular sentence: %s', async (text) =>
  expect(await standingOf(text)).toBeLessThan(Standing.DEPENDS),
);

test('"the fire" never comes behind the fire of another document', async () => {
  const documents = [
    'A forest fire closed the road to Alden on Monday.',
    'A forest fire closed the railway at Marden on Tuesday.',
    'Crews put out a forest fire near Halden on Friday.',
    'Campers left Norden after a fire in their tent. The fire destroyed forty homes.',
  ];
  const query = 'How many homes were destroyed, where, when, by which forest fire near which road?';
  const summaries = await Promise.all(
    [16, 20, 26, 40].map((words) => lines(documents, { words, query })),
  );
  const before = summaries.flatMap((summary) =>
    summary.filter((_, at) => summary[at + 1]?.startsWith('The fire')),
  );
  expect(new Set(before)).toEqual(new Set(['Campers left Norden after a fire in their tent.']));
});

test('of undated documents, the one that tells the event opens', async () => {
  const aside = 'Gulls have nested on the lifeboat station in Alden since the old pier was built.';
  const summary = await lines(
    [aside, LEAD, LEAD.replace('Mayor Ada Vale and the', 'After a survey found rust, the')],
    { words: 35 },
  );
  expect(summary).toEqual([expect.stringContaining('closed the old pier'), aside]);
});

test('a sentence comes only behind what it leans on', async () => {
  const article = `${LEAD} A survey by engineer Tom Reed found rust in the old pier. He said the old pier could collapse in a storm.
    However, the old pier survived the winter. Gulls nest on the roof of the lifeboat station. Reed wants the old pier pulled down.`;
  for (let words = 13; words < 55; words++) {
    const summary = await lines(article, { words });
    const before = (start) => summary[summary.findIndex((line) => line.startsWith(start)) - 1];
    expect(summary[0]).not.toMatch(/^(He|However|Reed)/);
    expect(before('He said') ?? 'A survey').toMatch(/^A survey/);
    expect(before('However') ?? 'He said').toMatch(/^He said/);
    if (before('Reed')) expect(summary.join()).toContain('Tom Reed');
  }
});

describe('furniture', () => {
  const chanceOf = async (line) => (await judge(documentOf(OPENING, line))).furniture[3];

  test.each([
    'Follow the Marlow Gazette on Facebook.',
    'All rights reserved.',
    'The old pier is pictured on Tuesday.',
    'By Nora Finch, Transport Correspondent',
    'We use cookies to make this site work better.',
    'Log in to read the full story.',
    'Attendees: Ada Vale, Tom Reed, Nora Finch, Ian Orr.',
    'Finch, N. and Orr, I. (2011). Rust in iron piers. Marine Structures, 8(2), 14-30.',
    '2024-02-01 10:00:03 ERROR worker 7 lost its lease',
    '==1== at 0x10: main (test.c:73)',
    'Sent from my iPad',
  ])('is found: %s', async (line) => expect(await chanceOf(line)).toBeGreaterThan(0.5));

  test.each([
    'The harbour board uses cookies on its booking site, and was fined for it.',
    'Rust contributed to this failure, the engineers found.',
    '(The pier is modelled after the one at Clevedon.)',
    'By Friday the fence around the pier was complete.',
    'Photos of the rusted piles convinced the board to act.',
    'Passengers must follow the signs to the new landing.',
  ])('is not prose that has its words: %s', async (line) =>
    expect(await chanceOf(line)).toBeLessThan(0.5),
  );

  test('a story about a picture agency keeps every sentence', async () => {
    const { standing } = await judge(
      'Getty Images sued a software firm in London on Tuesday. Getty Images says that the firm copied twelve million photos. The firm denied copying anything from Getty Images. A judge will hear Getty Images in March.',
    );
    expect(standing).toHaveLength(4);
    expect(standing).not.toContain(Standing.UNFIT);
  });

  test('a privacy policy is not taken for a notice', async () => {
    const { standing } = await judge(
      'We collect your name and address when you open an account. We use your address to deliver your orders. We keep your orders for six years. You may ask us to delete your account at any time. We never sell your data to advertisers.',
    );
    expect(Math.max(...standing)).toBeLessThan(Standing.UNFIT);
  });

  test('a line is more suspect when other articles have it, but not when they are copies', async () => {
    const line = 'The Gazette has served the coast since 1880.';
    const other =
      'Storms closed the ferry port on Friday. Lorries queued for six miles. Sailings resume on Sunday.';
    const [alone, shared, copied] = await Promise.all(
      [other, `${other} ${line}`, `${OPENING} ${line}`].map((second) =>
        judge(`${OPENING} ${line}`, second),
      ),
    );
    expect(shared.furniture[3]).toBeGreaterThan(alone.furniture[3]);
    expect(copied.standing).not.toContain(Standing.UNFIT);
  });

  test.each(['References', 'Acknowledgements', 'Attendees'])('lies under "%s"', async (heading) => {
    const { furniture } = await judge(
      documentOf(OPENING, `## ${heading}`, 'Tom Reed of the county engineers read a draft.'),
    );
    expect(furniture[3]).toBeGreaterThan(0.5);
  });

  test('is found in another language by its form', async () => {
    const text =
      'Ein Brand hat am Dienstag die Fabrik in Halden zerstört. Die Polizei sucht nach der Ursache. Der Schaden liegt bei vierzig Millionen Euro.';
    const { standing } = await judge(documentOf(text, 'Foto: Jan Berg/dpa'));
    expect([...standing]).toEqual([
      Standing.OPENS,
      Standing.CONTINUES,
      Standing.CONTINUES,
      Standing.UNFIT,
    ]);
  });

  test('does not come between a sentence and its antecedent', async () => {
    const judged = await judge(
      documentOf(
        'Engineer Tom Reed tested the pier on Monday.',
        'Photo: Nora Finch/Getty Images',
        'He found rust in twelve of the piles.',
      ),
    );
    expect(judged.requiredBy(2)).toEqual([0]);
  });
});

describe('a heading', () => {
  const framedUnder = async (...headings) =>
    (await judge(documentOf('# Storage', LEAD, ...headings, 'Store orders in MongoDB.'))).framed;

  test.each([
    'Rejected options',
    'Alternatives considered',
    'Non-goals',
    'Myths',
    'Deprecated',
    'What not to do',
    'Exclusions',
    'Ideas we discarded',
  ])('"%s" frames its sentences', async (heading) =>
    expect([...(await framedUnder(`## ${heading}`))]).toEqual([0, 1]),
  );

  test.each(['Decision', 'Goals', 'Results', 'Options', 'Next steps'])(
    '"%s" does not',
    async (heading) => expect([...(await framedUnder(`## ${heading}`))]).toEqual([0, 0]),
  );

  test('frames the sections below it', async () => {
    expect([...(await framedUnder('## Rejected options', '### MongoDB'))]).toEqual([0, 1]);
  });
});

describe('the first person', () => {
  const ARTICLE =
    'A clinic for addicts opened in Alden on Monday, the council said. Doctors said it would treat 200 people a year.';
  const QUIT = 'I quit drugs after ten years of treatment at a clinic.';

  test('in an article comes with its source or not at all', async () => {
    const text = `${ARTICLE}\n\n${QUIT}\n\nThe council will pay for the clinic until 2030.`;
    for (let words = 14; words < 40; words += 5)
      expect(await lines(text, { words })).not.toContain(QUIT);
    const { standing } = await judge(
      `${ARTICLE} "I quit drugs after ten years of treatment," former patient Ian Orr said.`,
    );
    expect(standing[2]).toBeLessThan(Standing.DEPENDS);
  });

  test('is fine in a text with one voice', async () => {
    const { standing } = await judge(
      'Orders have outgrown the spreadsheet. We will store orders in Postgres.',
    );
    expect(standing[1]).toBeLessThan(Standing.DEPENDS);
  });
});

describe('the order', () => {
  const MATTERS = [
    ['Floods drove 3,000 people from their homes in Marden on Monday.', 'Most have now gone back.'],
    [
      'Skippers in Alden refused to sail in the floods on Tuesday.',
      'They want the harbour dredged before the winter.',
    ],
    [
      'Gunmen kidnapped a French aid worker in Norden on Monday.',
      'Four engineers were kidnapped and killed in Halden in October.',
      "Security forces are still searching for the men's bodies.",
    ],
    [
      'Gunmen kidnapped two Italian priests in Norden on Tuesday.',
      'The men were taken from a church at night.',
    ],
  ];

  test('keeps each sentence right behind its antecedent, whatever the budget and the dates', async () => {
    const days = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 4, maxLength: 4 });
    let seen = 0;
    await fc.assert(
      fc.asyncProperty(days, fc.integer({ min: 15, max: 78 }), async (own, words) => {
        const documents = MATTERS.map((matter, at) => ({
          text: matter.join(' '),
          date: `2024-03-0${own[at]}`,
        }));
        const summary = await lines(documents, { words });
        for (const matter of MATTERS) {
          const at = summary.indexOf(matter.at(-1));
          if (at < 0) continue;
          seen++;
          expect(summary[at - 1]).toBe(matter.at(-2));
        }
      }),
      { seed: 17, numRuns: 30 },
    );
    expect(seen).toBeGreaterThan(0);
  });

  test('"the fire" needs the latest fire of its document', async () => {
    const { antecedents } = await judge(
      'A fire closed the road to Alden on Monday. A fire broke out at a Marden mill on Tuesday. Schools in Marden stayed open. The fire destroyed forty looms and a store of wool.',
    );
    expect([...listAt(antecedents, 3)]).not.toContain(0);
    expect(listAt(antecedents, 3).length).toBeGreaterThan(0);
  });

  test('what a sentence requires includes what those require', async () => {
    const judged = await judge(
      `${LEAD} Engineer Tom Reed found rust in twelve piles. He said the piles could collapse in a storm. However, no storm is forecast before March.`,
    );
    expect(judged.requiredBy(3)).toEqual([1, 2]);
    expect(judged.requiredBy(0)).toEqual([]);
  });
});

test('a text too long for one block of features is judged alike throughout', async () => {
  const { standing } = await judge(
    `${LEAD} He said that the pier was no longer safe.\n\n`.repeat(4000),
  );
  expect(standing).toHaveLength(8000);
  expect(standing.every((own, at) => (own === Standing.DEPENDS) === (at % 2 === 1))).toBe(true);
});
