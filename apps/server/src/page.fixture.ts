import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { serverForTests } from './server.fixture.js';

/** One server and one browser for the tests of a file. Each test gets a profile of its own. */
export function pageForTests() {
  const { url, folder } = serverForTests();
  let browser: Browser;
  let complaints: string[];

  beforeAll(async () => {
    const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());
  beforeEach(() => void (complaints = []));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints).toEqual([]);
  });

  /** A script's error, a dialog, a breach of the policy or a request elsewhere fails the test. */
  async function open(options: BrowserContextOptions = {}, address = url()): Promise<Page> {
    const context = await browser.newContext({
      viewport: { width: 1300, height: 800 },
      ...options,
    });
    context.setDefaultTimeout(90_000);
    context.on('weberror', (error) => complaints.push(error.error().message));
    context.on('dialog', (dialog) => complaints.push(dialog.message()));
    context.on('console', (line) => {
      if (/Security Policy/.test(line.text())) complaints.push(line.text());
    });
    context.on('request', (request) => {
      if (!request.url().startsWith(address)) complaints.push(request.url());
    });
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }

  async function openExample(options?: BrowserContextOptions): Promise<Page> {
    const page = await open(options);
    await sentences(page).first().waitFor();
    return page;
  }

  /** With these files on the shelf, and summarized. */
  async function openWith(files: Files, options?: BrowserContextOptions): Promise<Page> {
    const page = await openExample(options);
    await add(page, files);
    return page;
  }

  return { folder, open, openExample, openWith };
}

type Files = Record<string, string | Buffer>;

export const sentences = (page: Page, card = 'Summary') =>
  page.getByRole('article', { name: card }).locator('.sentence > [dir]');

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const names = (page: Page) => page.locator('.entry .name').allTextContents();

/** Until every file is read or refused, and every summary is up to date. */
export const settled = (page: Page) =>
  page.waitForFunction(
    () => !document.querySelector('[aria-busy=true], .documents > .bar:not(.steps)'),
  );

export async function drop(page: Page, files: Files): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of entries) {
        const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        const type = name.endsWith('.png') ? 'image/png' : '';
        transfer.items.add(new File([bytes], name, { type }));
      }
      return transfer;
    },
    Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

export async function add(page: Page, files: Files): Promise<void> {
  await drop(page, files);
  await settled(page);
}

/** Only the browser itself can make a drop that holds a folder. */
export async function dropFromDisk(page: Page, ...files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  }
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', content);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
  await settled(page);
}

export async function ask(page: Page, question: string): Promise<void> {
  await page.getByRole('searchbox', { name: 'Question' }).fill(question);
  await page.keyboard.press('Enter');
  await settled(page);
}

/** The entries in the browser's storage. */
export const savedNames = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((then) => (request.onsuccess = () => then(request.result)));
    const database = await done(indexedDB.open('keyval-store'));
    const store = database.transaction('keyval').objectStore('keyval');
    return ((await done(store.get('sumwright-entries'))) ?? []).map(({ name }) => name);
  });

/** Whether nothing hides it, and no scrolling is needed to see it. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const [{ x, y, width, height }] = element.getClientRects();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const rules = { 'target-size': { enabled: true } };
    const { violations } = await window.axe.run({
      rules,
      resultTypes: ['violations'],
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect(faults).toEqual([]);
}
