import { symlinkSync } from 'node:fs';
import { definePlugin, defineReader, Runtime } from '@sumwright/core';
import { runtime } from '../readers/read.fixture.js';
import { scratchFolder } from '../scratch.fixture.js';
import { readFiles } from './collection.js';
import { chooseFiles } from './folder-rule.js';
import { listInputs, readInputs, readSeen } from './read-inputs.js';

const { folder, save } = scratchFolder();
const story = `${folder}/story`;
const NAMES =
  '10.txt 2.TXT .hidden.txt photo.jpg ~$draft.docx more/a.md page.html page_files/ad.html'.split(
    ' ',
  );
for (const name of NAMES) {
  save(`story/${name}`, 'The pier closed.');
}
symlinkSync(story, `${story}/more/loop`);
const inStory = (...names: string[]) => names.map((name) => `${story}/${name}`);
const idsOf = async (inputs, options?) =>
  (await readInputs(runtime, inputs, options)).documents.map(({ id }) => id);

test('a folder gives its documents in natural order, and says what it skips', async () => {
  const skipped = [];
  const ids = await idsOf([`${story}/`], { onSkip: (paths) => skipped.push(...paths) });
  expect(ids).toEqual(inStory('2.TXT', '10.txt', 'more/a.md', 'page.html'));
  expect(skipped).toEqual(inStory('page_files', 'photo.jpg', '~$draft.docx'));
});

test('a caller can list the files, and keep a folder from being entered', async () => {
  const admit = (path) => !path.endsWith('/more');
  expect(await listInputs(runtime, [story], { admit })).toEqual(
    inStory('2.TXT', '10.txt', 'page.html'),
  );
});

test('a glob is expanded, and a file that is named twice is read once', async () => {
  expect(await idsOf(inStory('1*.txt', '10.txt', '2.TXT'))).toEqual(inStory('10.txt', '2.TXT'));
});

test('input that gives nothing says why', async () => {
  await expect(idsOf(inStory('page.htm'))).rejects.toThrow(
    /no such file.*Did you mean "page.html"/,
  );
  await expect(idsOf(inStory('*.pdf'))).rejects.toThrow(/No file matches/);
  save('other/notes.log', 'Text.');
  await expect(idsOf([`${folder}/other`])).rejects.toThrow(/holds no file .*--reader text/);
});

test('the limits hold for all the files together', async () => {
  await expect(idsOf([story], { limits: { text: 40 } })).rejects.toThrow(/The input is over/);
  await expect(idsOf([story], { limits: { documents: 3 } })).rejects.toThrow(/3 documents/);
});

test('seen input keeps its groups, and our own summaries stay summaries', async () => {
  const summary = {
    recipe: 'default',
    text: 'Told.',
    sentences: [{ text: 'Told.' }],
    documents: [],
  };
  const groups = await readSeen(runtime, [
    `${story}/more/a.md`,
    save('s.json', JSON.stringify(summary)),
    save('nothing-new.txt', ''),
  ]);
  expect(groups).toEqual([[expect.objectContaining({ text: 'The pier closed.' })], summary]);
});

test('the rule on paths chooses what the walk of a folder does', () => {
  expect(
    chooseFiles([...NAMES, '.git/a.txt', 'more.txt'], ['.txt', '.md', '.html', '.docx']),
  ).toEqual({
    files: ['2.TXT', '10.txt', 'more/a.md', 'more.txt', 'page.html'],
    skipped: ['page_files', 'photo.jpg', '~$draft.docx'],
  });
});

describe('a file without prose', () => {
  const [code, blank] = [save('mixed/code.md', '    x = 1'), save('mixed/void/blank.txt', '')];
  const prose = save('mixed/prose.txt', 'The pier closed.');

  test('is skipped in a folder, with a notice that names it', async () => {
    const { documents, notices } = await readInputs(runtime, [`${folder}/mixed`]);
    expect(documents.map(({ id }) => id)).toEqual([prose]);
    expect(notices).toEqual([
      { code: 'file-skipped', message: expect.stringContaining(`${code} holds no prose`) },
      { code: 'file-skipped', message: `${blank} is empty. The file was skipped.` },
    ]);
  });

  test('is an error where it is named, or is all that there is', async () => {
    await expect(idsOf([`${folder}/mixed`, code])).rejects.toThrow(/code.md holds no prose/);
    await expect(idsOf([`${folder}/mixed/void`])).rejects.toThrow(/blank.txt is empty/);
  });
});

test("a reader's notice is given the name of its file", async () => {
  const read = ({ name, notify }) => {
    notify({ code: 'text-left-out', message: 'A chart was left out.' });
    return [{ id: name, text: 'It rained.' }];
  };
  const components = [defineReader({ name: 'own', description: 'x', extensions: ['.own'], read })];
  const own = new Runtime([definePlugin({ name: 'own', components })]);
  const { notices } = await readFiles(own, [{ name: 'b.own', bytes: Buffer.from('x') }]);
  expect(notices).toEqual([{ code: 'text-left-out', message: 'b.own: A chart was left out.' }]);
});
