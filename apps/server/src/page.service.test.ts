import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  add,
  ask,
  button,
  drop,
  dropFromDisk,
  expectAccessible,
  isInSight,
  names,
  pageForTests,
  paste,
  savedNames,
  sentences,
  settled,
} from './page.fixture.js';
import { serverForTests, until } from './server.fixture.js';

const MONDAY =
  'A fire destroyed the old theatre in Brill on Monday. Forty firefighters fought the flames in the high street until dawn.';
const TUESDAY = `The fire that destroyed the old theatre in Brill began in the roof, police said.
${'\nActors carried costumes out into the rain as neighbours watched from their doors.\n'.repeat(40)}
An insurer from Leeds will pay for the rebuilding next year.`;

const FIRE = { 'monday.txt': MONDAY, 'tuesday.txt': TUESDAY };
const FERRY =
  'Ferry strike ends\n\nThe crews of the island ferry went back to work on Friday after nine days.';

const { folder, open, openExample, openWith } = pageForTests();

const jsonLines = (...rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n');
const marked = (page) => page.locator('mark').textContent();
const picked = (page) => page.locator('.sentence[aria-current=true] > [dir]').textContent();

test('drop files, ask a question, mark one as read, and click through to the highlight', async () => {
  const page = await openExample();
  await drop(page, { 'monday.txt': MONDAY, 'tuesday.txt': TUESDAY });
  await settled(page);
  expect(await names(page)).toEqual(['monday.txt', 'tuesday.txt']);

  await page.getByLabel('Recipe').selectOption('ogi-update');
  await page.getByLabel('Length').fill('20');
  await page
    .getByRole('searchbox', { name: 'Question' })
    .fill('Which insurer will pay for the rebuilding?');
  const asked = page.waitForResponse(
    (response) =>
      /"seen".*firefighters/.test(response.request().postData() ?? '') &&
      /"query"/.test(response.request().postData() ?? ''),
  );
  await page.getByLabel('Read: monday.txt').check();
  const { sentences: expected } = await (await asked).json();
  await page.locator('article[aria-busy=false]').waitFor();
  expect(await sentences(page).allTextContents()).toEqual(expected.map(({ text }) => text));
  expect(expected.map(({ document }) => document)).not.toContain('monday.txt');
  await page.getByRole('heading', { name: 'What is new' }).waitFor();

  await page.getByRole('button', { name: 'monday.txt' }).first().click();
  await page.getByRole('group', { name: 'Text of monday.txt' }).waitFor();
  await sentences(page).getByText('An insurer').click();
  await page.getByRole('group', { name: 'Text of tuesday.txt' }).waitFor();
  expect(await page.locator('mark').textContent()).toBe(
    'An insurer from Leeds will pay for the rebuilding next year.',
  );
  expect(await isInSight(page.locator('mark'))).toBe(true);
});

test('markup in a document or its name shows as text', async () => {
  const text = 'The notice said <script>alert(1)</script> and <img src=x onerror=alert(2)> in red.';
  const name = '<img src=x onerror=alert(3)>.txt';
  const page = await openExample();
  await add(page, { [name]: text });
  await page.getByLabel('Shade words').check();
  await sentences(page).getByText('The notice said').click();
  await page.locator('.text [class^=shade]').first().waitFor();
  expect(await page.locator('.text').textContent()).toBe(text);
  expect(await page.locator('.entry .name').textContent()).toBe(name);
  expect(await sentences(page).first().textContent()).toContain('<script>alert(1)</script>');
  expect(await page.locator('main').locator('script, img').count()).toBe(0);
});

test('by keyboard alone: paste a text, shorten the summary and pick a sentence', async () => {
  const page = await openExample();
  const tabTo = async (selector: string) => {
    while ((await page.locator(selector).and(page.locator(':focus')).count()) === 0)
      await page.keyboard.press('Tab');
  };
  await tabTo('button:has-text("Paste text")');
  await page.keyboard.press('Enter');
  await page.locator('textarea:focus').waitFor();
  await page.keyboard.insertText(MONDAY);
  await tabTo('dialog .primary');
  await page.keyboard.press('Enter');
  await sentences(page).getByText('Forty firefighters').waitFor();

  await tabTo('[type=range]');
  await page.keyboard.press('Home');
  await sentences(page).nth(1).waitFor({ state: 'detached' });
  await tabTo('.sentence');
  await page.keyboard.press('Enter');
  expect(await marked(page)).toBe(await picked(page));
});

describe('work is not lost', () => {
  test('it outlasts a reload and a visit to the API, reaches other tabs, and goes with Clear', async () => {
    const page = await openExample();
    for (const text of [MONDAY, TUESDAY, FERRY]) await paste(page, text);
    const pasted = ['Pasted text', 'Pasted text (2)', 'Ferry strike ends'];
    await until(async () => (await savedNames(page)).length === 3);
    await ask(page, 'Who will pay?');
    await page.reload();
    await sentences(page).first().waitFor();
    expect(await names(page)).toEqual(pasted);
    expect(await page.getByRole('searchbox', { name: 'Question' }).inputValue()).toBe(
      'Who will pay?',
    );
    await page.getByRole('link', { name: 'API' }).click();
    await page.waitForURL(/openapi/);
    await page.goBack();
    await sentences(page).first().waitFor();
    expect(await names(page)).toEqual(pasted);

    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel('Remove Ferry strike ends').click();
    await page.getByText('Changed in another tab').waitFor();
    expect(await names(page)).toEqual(pasted.slice(0, 2));

    await button(page, 'Clear').click();
    await until(async () => (await savedNames(page)).length === 0);
    await page.reload();
    await button(page, 'Try the example').waitFor();
    await expectAccessible(page);
  });

  test('a browser whose storage is full says so, and the page goes on', async () => {
    const page = await openExample();
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await paste(page, FERRY);
    await page.getByText('This browser cannot keep your changes').waitFor();
    await sentences(page).getByText('The crews').waitFor();
  });

  test('a double click removes once, and every step can be undone and redone', async () => {
    const page = await openWith({
      ...FIRE,
      'ferry.txt': FERRY,
      'more.txt': `${FERRY} All is well.`,
    });
    const state = async () => [await names(page), await page.locator('.entry.read').count()];
    const steps = [
      () => page.getByLabel('Remove monday.txt').dblclick(),
      () => page.getByLabel('Remove more.txt').dblclick(),
      () => page.getByLabel('Read: tuesday.txt').check(),
      () => paste(page, MONDAY),
      () => button(page, 'Clear').dblclick(),
    ];
    const states = [await state()];
    for (const step of steps) {
      await step();
      states.push(await state());
    }
    expect(states.map(([left]) => left.length)).toEqual([4, 3, 2, 2, 3, 0]);
    for (const before of states.slice(0, -1).reverse()) {
      await button(page, 'Undo').click();
      expect(await state()).toEqual(before);
    }
    await button(page, 'Undo').click();
    await page.getByText('Example', { exact: true }).waitFor();
    await button(page, 'Redo').click();
    expect(await state()).toEqual(states[0]);
  });

  test('Undo is in sight after removing number 38 of 41, at any width', async () => {
    const files = Array.from({ length: 41 }, (_, at) => [`${at + 1}.txt`, `${MONDAY} Part ${at}.`]);
    const page = await openWith(Object.fromEntries(files));
    expect(await names(page)).toEqual(files.map(([name]) => name));
    for (const width of [1300, 800, 320]) {
      await page.setViewportSize({ width, height: 640 });
      await page.getByLabel('Remove 38.txt').click();
      expect([width, await isInSight(button(page, 'Undo'))]).toEqual([width, true]);
      await button(page, 'Undo').click();
    }
  });

  test('the paste dialog keeps its text after Escape, and after a refusal', async () => {
    const page = await openExample();
    const text = page.getByRole('textbox', { name: 'Text', exact: true });
    await button(page, 'Paste text').click();
    await text.fill('https://example.org/story');
    await button(page, 'Add').click();
    await page.getByRole('dialog').getByText('That is a web address').waitFor();
    await expectAccessible(page);
    await text.fill(FERRY);
    await page.keyboard.press('Escape');
    await text.waitFor({ state: 'detached' });
    await button(page, 'Paste text').click();
    expect(await text.inputValue()).toBe(FERRY);
    await button(page, 'Add').click();
    await page.locator('.citation').getByText('Ferry strike ends').waitFor();
  });
});

describe('adding', () => {
  test('a folder with a saved page gives one document, and names what it skips', async () => {
    const files = {
      'inbox/fire.html': `<!doctype html><article><p>${MONDAY}</p><p>${FERRY}</p></article>`,
      'inbox/fire_files/app.js': 'function start() { return 1; }',
      'inbox/fire_files/advert.html':
        '<p>Buy two mattresses this week and get a third one free.</p>',
      'inbox/style.css': 'p { color: red }',
      'inbox/.notes.txt': TUESDAY,
    };
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const page = await openExample();
    await dropFromDisk(page, join(folder, 'inbox'));
    await page.getByText('not a document: inbox/fire_files, inbox/style.css.').waitFor();
    await settled(page);
    expect(await names(page)).toEqual(['inbox/fire.html']);

    await dropFromDisk(page, join(folder, 'inbox/fire.html'), join(folder, 'inbox/fire_files'));
    await page.getByText('not a document: fire_files.').waitFor();
    await settled(page);
    expect(await names(page)).toEqual(['inbox/fire.html', 'fire.html']);
  });

  test('a CSV of 1,000 rows is one entry, whose rows can be leafed through', async () => {
    const rows = Array.from({ length: 1000 }, (_, at) => `Parcel ${at + 1} came late again.`);
    const page = await openWith({ 'parcels.csv': ['text', ...rows].join('\n') });
    expect(await names(page)).toEqual(['parcels.csv']);
    await page.locator('.entry').getByText('1,000 documents').waitFor();
    await page.locator('.entry .open').click();
    await button(page, 'Show the next document').click();
    expect(await page.locator('.text').textContent()).toBe(rows[1]);
    await page.getByLabel('Remove parcels.csv').click();
    expect(await names(page)).toEqual([]);
  });

  test('a file in Windows-1252 with two prose columns is read after two choices', async () => {
    const csv =
      'praise,blame\nThe caf\xe9 served a fine cr\xe8me br\xfbl\xe9e.,The caf\xe9 charged \x8012 for a glass of water.';
    const page = await openWith({ 'survey.csv': Buffer.from(csv, 'latin1') });
    expect(await page.getByRole('alert').textContent()).not.toMatch(/form field|--/);
    await page.getByLabel('Encoding').selectOption('windows-1252');
    await expectAccessible(page);
    await button(page, 'Read again').click();
    await page.getByLabel('Column with the text').selectOption('blame');
    await button(page, 'Read again').click();
    await sentences(page).getByText('The café charged €12 for a glass of water.').waitFor();
  });

  test('a picture is called a picture, a notice stands by its file, and Clear takes both', async () => {
    const picture = Buffer.from('89504e470d0a1a0a0000', 'hex');
    const code = `${MONDAY}\n\n~~~\n${'start(engine, 1);\n'.repeat(40)}~~~\n`;
    const page = await openWith({ 'photo.png': picture, 'notes.md': code });
    expect(await page.getByRole('alert').textContent()).toMatch(/^photo\.png is a picture/);
    expect(await page.getByLabel('Encoding').count()).toBe(0);
    expect(await page.locator('.entry .note').textContent()).toMatch(/^\d+% of its text is not/);
    await button(page, 'Clear').click();
    expect(await page.locator('.documents').textContent()).not.toMatch(/photo|of its text/);
  });

  test('spaces, an address and a repeat each get a word of explanation', async () => {
    const page = await openWith({ 'monday.txt': MONDAY });
    for (const [text, reason] of [
      [' \n ', /only spaces/],
      ['https://example.org/fire', /web address/],
      [`${MONDAY}\n`, /already in the list, as “monday.txt”/],
    ]) {
      await paste(page, text);
      expect(await page.getByRole('alert').textContent()).toMatch(reason);
    }
    await add(page, { 'monday.txt': MONDAY });
    await page.getByText('monday.txt is already in the list').waitFor();
    expect(await names(page)).toEqual(['monday.txt']);
  });
});

describe('a server that fails', () => {
  /** Leaves unanswered the requests whose body matches. */
  const stall = (page, pattern: RegExp) =>
    page.route('**/v1/*', (route) => pattern.test(route.request().postData()) || route.continue());

  test('an upload that hangs keeps out no other, and can be cancelled', async () => {
    const page = await openExample();
    await stall(page, /filename="stuck/);
    await drop(page, { 'stuck.txt': FERRY, 'monday.txt': MONDAY });
    await sentences(page).getByText('Forty firefighters').waitFor();
    const dropped = page.waitForEvent('requestfailed');
    await button(page, 'Cancel stuck.txt').click();
    await dropped;
    await settled(page);
    expect(await names(page)).toEqual(['monday.txt']);
  });

  test('a summary that hangs says so, keeps no other waiting, and can be cancelled', async () => {
    const page = await openExample();
    await stall(page, /"recipe":"default".*"words":50/);
    const sent = page.waitForRequest('**/v1/summaries');
    await page.getByLabel('Length').fill('50');
    await sent;
    await button(page, 'Compare recipes').click();
    await sentences(page, 'Comparison').first().waitFor();
    const card = page.getByRole('article', { name: 'Summary' });
    await card.getByText('Still waiting for the server').waitFor();
    await card.getByRole('button', { name: 'Cancel', exact: true }).click();
    await card.getByText('The request was cancelled').waitFor();
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await sentences(page).first().waitFor();
  });

  test('a lost server is told in plain words, and both a summary and a file can be tried again', async () => {
    const page = await openExample();
    await page.context().setOffline(true);
    await page.getByLabel('Length').fill('50');
    await page.getByRole('article').getByText('The server cannot be reached').waitFor();
    await add(page, { 'monday.txt': MONDAY });
    await page.context().setOffline(false);
    await button(page, 'Try again').click();
    await sentences(page).first().waitFor();
    await button(page, 'Read again').click();
    await sentences(page).getByText('Forty firefighters').waitFor();
  });
});

describe('the highlight', () => {
  test('it follows when the summary is shortened or the documents are replaced', async () => {
    const page = await openExample();
    await paste(page, MONDAY);
    await page.getByLabel('Recipe').selectOption('first-sentences');
    await settled(page);
    await sentences(page).getByText('Forty firefighters').click();
    await page.getByLabel('Length').fill('10');
    await settled(page);
    expect(await marked(page)).toBe('A fire destroyed the old theatre in Brill on Monday.');

    await page.getByLabel('Length').fill('100');
    await sentences(page).getByText('Forty firefighters').click();
    await button(page, 'Clear').click();
    const other =
      'The harbour board met on Friday and agreed to dredge the whole channel next spring.';
    await paste(page, other);
    expect(await names(page)).toEqual(['Pasted text']);
    expect(await marked(page)).toBe(other);
  });

  test('a document of 97 KB shows whole, and a second pick scrolls back to the sentence', async () => {
    const text = `${MONDAY}\n\n${'The crews stayed on in the high street all day.\n\n'.repeat(1980)}It ended.`;
    const page = await openWith({ 'long.txt': text });
    await page.locator('.entry .open').click();
    expect(await page.locator('.text').textContent()).toBe(text);
    await sentences(page).first().click();
    await page.locator('.scroller').evaluate((pane) => pane.scrollBy(0, 5000));
    expect(await isInSight(page.locator('mark'))).toBe(false);
    await sentences(page).first().click();
    expect(await isInSight(page.locator('mark'))).toBe(true);
  });

  test('a book shows its further parts on request', async () => {
    const text = MONDAY.padEnd(210_000) + 'It ended.';
    const page = await openWith({ 'book.txt': text });
    await page.locator('.entry .open').click();
    await button(page, 'Show later text').click();
    expect(await page.locator('.text').textContent()).toBe(text);
  });

  test('"also in" is large enough to hit, and leads on with the sentence still selected', async () => {
    const page = await openWith({ 'a.txt': MONDAY, 'b.txt': `${MONDAY} Nobody was hurt.` });
    const link = page.getByRole('button', { name: /^also in/ }).first();
    const { width, height } = await link.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
    const id = (await link.getAttribute('aria-label')).split(': ')[1];
    await link.click();
    await page.getByRole('group', { name: `Text of ${id}` }).waitFor();
    expect(await marked(page)).toBe(await picked(page));
  });
});

describe('what a summary shows', () => {
  test('the answer is marked and in sight after a new question, and a missing one is told', async () => {
    const page = await openExample({ viewport: { width: 1300, height: 560 } });
    await page.getByLabel('Length').fill('300');
    await settled(page);
    await sentences(page).last().click();
    await ask(page, 'How much will the government pay for a new sea wall?');
    const answer = page.locator('.answer .tag');
    await answer.waitFor();
    expect(await page.locator('.sentences').evaluate((list) => list.scrollTop)).toBe(0);
    expect(await isInSight(answer)).toBe(true);
    expect(await marked(page)).toContain('85 million euros');
    await expectAccessible(page);
    await ask(page, 'Who composed the opera Carmen?');
    await page.getByText('No answer found.').waitFor();
    expect(await answer.count()).toBe(0);
  });

  const toll = (dead: number) =>
    `The flood in Arden killed at least ${dead} people, officials said.`;

  test.each([
    ['changed since', '2026-03-05'],
    ['disagrees with', '2026-03-02'],
  ])('"%s" leads to the other figure', async (label, date) => {
    const rows = jsonLines({ date: '2026-03-02', text: toll(12) }, { date, text: toll(240) });
    const page = await openWith({ 'flood.jsonl': rows }, { colorScheme: 'dark' });
    await page.getByRole('button', { name: label }).first().click();
    expect([await picked(page), await marked(page)].sort()).toEqual([toll(12), toll(240)]);
    await expectAccessible(page);
  });

  test('groups stand under their days or stories, and a missing date is explained', async () => {
    const page = await openExample();
    const headings = () => page.getByRole('article').getByRole('heading').allTextContents();
    const groupBy = async (by: string) => {
      await page.getByLabel('Group by').selectOption(by);
      await settled(page);
    };
    await groupBy('day');
    expect(await headings()).toEqual(['2026-03-09', '2026-03-10', '2026-03-11']);
    await add(page, { 'monday.txt': MONDAY, 'ferry.txt': FERRY });
    expect(await page.getByRole('alert').textContent()).toMatch(/needs a date.*Group by story/);
    await groupBy('story');
    expect((await headings()).length).toBeGreaterThan(0);
  });

  test('a transcript is cited by speaker and time, and a report by section', async () => {
    const page = await openWith({
      'call.vtt':
        'WEBVTT\n\n00:01:05.000 --> 00:01:09.000\n<v Dana Moss>We will move the launch to the first week of June.\n',
      'plan.md':
        '# Storage\n\nThe team compared three databases last week.\n\n## Decision\n\nWe will store all orders in Postgres.\n',
    });
    await sentences(page).getByText('Dana Moss: We will move the launch').waitFor();
    await page.getByText('call.vtt · Dana Moss · at 01:05').waitFor();
    await page.getByText(/plan\.md · .*Decision · line 7/).waitFor();
  });

  test('text that is not English is highlighted exactly, and runs in its own direction', async () => {
    const page = await openExample();
    for (const [direction, ...parts] of [
      ['ltr', '港の🌊防波堤が日曜日の夜に壊れた。', '政府は新しい壁の費用を支払うと発表した。'],
      [
        'rtl',
        'انهار جدار الميناء ليلة الأحد بسبب العاصفة. ',
        'وقالت الحكومة إنها ستدفع تكاليف بناء جدار جديد.',
      ],
    ]) {
      await button(page, 'Clear').click();
      await paste(page, parts.join(''));
      await sentences(page).last().click();
      expect(await marked(page)).toBe(parts[1]);
      expect(await page.locator('.text').evaluate((text) => getComputedStyle(text).direction)).toBe(
        direction,
      );
    }
  });
});

describe('comparing and copying', () => {
  test('two recipes stand side by side, and one is copied with its citations', async () => {
    const page = await openExample({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByRole('button', { name: 'Compare recipes' }).click();
    const rival = page.getByRole('article', { name: 'Comparison' });
    await rival.getByLabel('Recipe').selectOption('latest-lead');
    await settled(page);
    await rival.getByRole('button', { name: 'Copy as Markdown' }).click();
    await rival.getByText('Copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^- The government will pay .*\. \(public-radio, 2026-03-11\)\n/,
    );
    const [left, right] = await Promise.all(
      (await page.getByRole('article').all()).map((card) => card.boundingBox()),
    );
    expect([right.y, right.x > left.x + left.width]).toEqual([left.y, true]);
  });

  test('recipes go by plain words, shading follows the picked side, and all fits at 1,100 px', async () => {
    const page = await openExample({ viewport: { width: 1100, height: 750 } });
    await button(page, 'Compare recipes').click();
    const rival = page.getByRole('article', { name: 'Comparison' });
    const titles = await rival.getByRole('option').allTextContents();
    expect(titles.filter((title) => !/^[A-Z][a-z]/.test(title))).toEqual([]);
    await rival.getByLabel('Recipe').selectOption({ label: 'Topic words' });
    expect(await isInSight(rival.getByText('far more common here'))).toBe(true);
    await settled(page);
    const shadedBy = async (action: () => Promise<void>) => {
      const [request] = await Promise.all([page.waitForRequest('**/v1/keywords'), action()]);
      return request.postDataJSON().recipe;
    };
    expect(await shadedBy(() => page.getByLabel('Shade words').check())).toBe('default');
    expect(await shadedBy(() => sentences(page, 'Comparison').first().click())).toBe('llr');
    const overflowing = await page
      .locator('.card footer, .card footer .button')
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(overflowing).toBe(0);
    await page.locator('.text [class^=shade]').first().waitFor();
    await expectAccessible(page);
  });

  test('a blocked clipboard leaves the text to copy by hand', async () => {
    const page = await openWith({ 'monday.txt': MONDAY }, { permissions: [] });
    await button(page, 'Copy as Markdown').click();
    const text = page.getByRole('dialog').getByRole('textbox');
    expect(await text.inputValue()).toMatch(/^- A fire destroyed .*\(monday\.txt, line 1\)/);
  });
});

describe('on a phone', () => {
  test('on its side the highlight shows whole, and Escape closes it', async () => {
    const page = await openExample({ viewport: { width: 667, height: 375 }, hasTouch: true });
    await sentences(page).nth(1).tap();
    await page.getByRole('heading', { name: 'Source' }).tap();
    const [mark, pane] = await Promise.all(
      ['mark', '.scroller'].map((selector) => page.locator(selector).boundingBox()),
    );
    expect(mark.y + mark.height).toBeLessThan(pane.y + pane.height);
    await page.keyboard.press('Escape');
    await page.locator('mark').waitFor({ state: 'hidden' });
  });

  test('at 320 px in the dark the page fits, and the source rises over it', async () => {
    const viewport = { width: 320, height: 700 };
    const page = await openExample({
      viewport,
      isMobile: true,
      hasTouch: true,
      colorScheme: 'dark',
    });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const ground = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(Math.max(...ground.match(/\d+/g).map(Number))).toBeLessThan(50);
    await sentences(page).last().tap();
    await until(() => page.locator('mark').isVisible());
    expect(await isInSight(page.locator('mark'))).toBe(true);
    expect((await page.getByLabel('Shade words').boundingBox()).width).toBeGreaterThan(12);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Close the source' }).tap();
    await page.locator('mark').waitFor({ state: 'hidden' });
  });

  test('closing the source by keyboard gives the focus back to the sentence', async () => {
    const page = await openExample({ viewport: { width: 400, height: 700 } });
    const sentence = page.locator('.sentence').nth(1);
    for (const key of ['Enter', 'Escape']) {
      await sentence.press('Enter');
      await button(page, 'Close the source').press(key);
      await page.locator('mark').waitFor({ state: 'hidden' });
      expect(await sentence.evaluate((one) => one === document.activeElement)).toBe(true);
    }
  });
});

describe('with an API key', () => {
  const locked = serverForTests({ apiKey: 'open-sesame' });

  test('the page asks for it', async () => {
    const page = await open({}, locked.url());
    const enter = async (key: string) => {
      await page.getByLabel('API key').fill(key);
      await page.keyboard.press('Enter');
    };
    await enter('open-barley');
    await page.getByText('The API key is wrong.').waitFor();
    await enter('open-sesame');
    await sentences(page).first().waitFor();
  });
});
