import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { serverForTests, until } from './server.fixture.js';

const MONDAY =
  'A fire destroyed the old theatre in Brill on Monday. Forty firefighters fought the flames in the high street until dawn.';
const TUESDAY = `The fire that destroyed the old theatre in Brill began in the roof, police said.
${'\nActors carried costumes out into the rain as neighbours watched from their doors.\n'.repeat(40)}
An insurer from Leeds will pay for the rebuilding next year.`;

const { url } = serverForTests();
let browser: Browser;
let complaints: string[];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
});
afterAll(() => browser?.close());
beforeEach(() => void (complaints = []));
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(complaints).toEqual([]);
});

/** A script's error, a dialog, a breach of the policy or a request elsewhere fails the test. */
async function open(options: BrowserContextOptions = {}, address = url()): Promise<Page> {
  const page = await (
    await browser.newContext({ viewport: { width: 1300, height: 800 }, ...options })
  ).newPage();
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('dialog', (dialog) => complaints.push(dialog.message()));
  page.on('console', (line) => /Security Policy/.test(line.text()) && complaints.push(line.text()));
  page.on(
    'request',
    (request) => request.url().startsWith(address) || complaints.push(request.url()),
  );
  await page.goto(address);
  return page;
}

async function openExample(options?: BrowserContextOptions): Promise<Page> {
  const page = await open(options);
  await sentences(page).first().waitFor();
  return page;
}

const sentences = (page: Page, card = 'Summary') =>
  page.getByRole('article', { name: card }).locator('.sentence > [dir]');

async function drop(page: Page, files: Record<string, string>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** Whether nothing hides the highlight, and no scrolling is needed to see it. */
const highlightShows = (page: Page) =>
  page.locator('mark').evaluate((mark) => {
    const [{ x, y, width, height }] = mark.getClientRects();
    return mark.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test('drop files, ask a question, mark one as read, and click through to the highlight', async () => {
  const page = await openExample();
  await drop(page, { 'monday.txt': MONDAY, 'tuesday.txt': TUESDAY });
  await sentences(page).getByText('Forty firefighters').waitFor();
  expect(await page.locator('.entry .name').allTextContents()).toEqual([
    'monday.txt',
    'tuesday.txt',
  ]);

  await page.getByLabel('Recipe').selectOption('ogi-update');
  await page.getByLabel('Length').fill('20');
  await page.getByLabel('Question').fill('Which insurer will pay for the rebuilding?');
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
  expect(await highlightShows(page)).toBe(true);
});

test('markup in a document or its name shows as text', async () => {
  const text = 'The notice said <script>alert(1)</script> and <img src=x onerror=alert(2)> in red.';
  const name = '<img src=x onerror=alert(3)>.txt';
  const page = await openExample();
  await drop(page, { [name]: text });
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
  await sentences(page).getByText('Forty firefighters').waitFor({ state: 'detached' });
  await tabTo('.sentence');
  await page.keyboard.press('Enter');
  expect(await page.locator('mark').textContent()).toBe(
    'A fire destroyed the old theatre in Brill on Monday.',
  );
});

test('removed documents come back with Undo, until something else changes', async () => {
  const page = await openExample();
  const undo = page.getByRole('button', { name: 'Undo' });
  await drop(page, { 'monday.txt': MONDAY, 'tuesday.txt': TUESDAY });
  await page.getByLabel('Read: monday.txt').check();
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.getByText('Removed 2 documents.').waitFor();
  await undo.click();
  expect(await page.getByLabel('Read: monday.txt').isChecked()).toBe(true);
  expect(await page.locator('.entry .name').allTextContents()).toEqual([
    'monday.txt',
    'tuesday.txt',
  ]);

  await page.getByLabel('Remove monday.txt').click();
  await undo.waitFor();
  await drop(page, { 'later.txt': MONDAY });
  await page.getByLabel('Read: later.txt').waitFor();
  expect(await undo.count()).toBe(0);
});

test('on a phone on its side the highlight shows whole, and Escape closes it', async () => {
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

test('two recipes stand side by side, and one is copied with its citations', async () => {
  const page = await openExample({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('button', { name: 'Compare recipes' }).click();
  const rival = page.getByRole('article', { name: 'Comparison' });
  await rival.getByLabel('Recipe').selectOption('latest-lead');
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

test('a bad file and a lost server are told in plain words', async () => {
  const page = await openExample();
  await drop(page, { 'photo.png': 'PNG', 'monday.txt': MONDAY });
  await sentences(page).getByText('Forty firefighters').waitFor();
  expect(await page.getByRole('alert').locator('p').textContent()).toMatch(/^photo\.png(?!.* --)/);

  await page.context().setOffline(true);
  await page.getByLabel('Length').fill('50');
  await page.getByText('The server cannot be reached').waitFor();
  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Try again' }).click();
  await sentences(page).getByText('Forty firefighters').waitFor();
});

test('on a dark phone the page fits, and the source rises over it', async () => {
  const viewport = { width: 360, height: 700 };
  const page = await openExample({ viewport, isMobile: true, hasTouch: true, colorScheme: 'dark' });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const ground = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(Math.max(...ground.match(/\d+/g).map(Number))).toBeLessThan(50);
  await sentences(page).last().tap();
  await until(() => page.locator('mark').isVisible());
  expect(await highlightShows(page)).toBe(true);
  await page.getByRole('button', { name: 'Close the source' }).tap();
  await page.locator('mark').waitFor({ state: 'hidden' });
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
