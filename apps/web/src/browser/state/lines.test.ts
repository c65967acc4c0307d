import { sourcesOf } from './entries.js';
import { partsIn } from './lines.js';

const documents = [
  { id: 'monday', date: '2026-03-02', text: 'Twelve died.' },
  { id: 'friday', date: '2026-03-06T09:00:00Z', text: 'Forty died.' },
  { id: 'rival', date: '2026-03-06', text: 'Fifty died.' },
  { id: 'undated', text: 'Nine died.' },
];
const cite = (document: string) => ({ document, spans: [[0, 10]] });
const conflicts = ['undated', 'rival', 'monday'].map(cite);
const summary = { sentences: [{ ...cite('friday'), explanation: { support: [], conflicts } }] };
const partsWith = (shelved) => partsIn(summary, { documents }, sourcesOf([{ documents: shelved }]));

test('only a conflict with an earlier day counts as a change', () => {
  const [{ outdated, disputes }] = partsWith(documents)[0].lines;
  expect(outdated.map(({ document }) => document.id)).toEqual(['monday']);
  expect(disputes.map(({ document }) => document.id)).toEqual(['rival', 'undated']);
});

test('a sentence goes when another document has taken the id of its own', () => {
  expect(partsWith([{ id: 'friday', text: 'Another text altogether.' }])).toEqual([]);
});
