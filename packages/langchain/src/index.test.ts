import { Document } from '@langchain/core/documents';
import { createSummarizer } from '@sumwright/summarizer';
import { SumwrightCompressor } from './index.js';

const QUERY = 'Who pays for the cargo boat?';
const ANSWER = 'The regional council pays for the cargo boat.';
const retrieved = () => [
  new Document({
    id: 'report',
    pageContent: 'Ferry crews began a strike on Monday. All 24 daily sailings were cancelled.',
    metadata: { page: 1 },
  }),
  new Document({
    id: 'report',
    pageContent: `Shops on the islands ran out of bread. ${ANSWER} Schools stay open this week.`,
    metadata: { page: 2, fetched: new Date(0), loc: { lines: { from: 9, to: 12 } } },
  }),
  new Document({ pageContent: ' ' }),
];

test("keeps the answer within the budget, with its own document's id and metadata", async () => {
  const documents = retrieved();
  const kept = await new SumwrightCompressor({ words: 10 }).compressDocuments(documents, QUERY);
  expect(kept).toEqual([
    new Document({ id: 'report', pageContent: ANSWER, metadata: retrieved()[1].metadata }),
  ]);
  expect(documents).toEqual(retrieved());
});

test('documents that share an id stay apart', async () => {
  const kept = await new SumwrightCompressor({ words: 99 }).compressDocuments(retrieved(), QUERY);
  expect(new Map(kept.map(({ metadata, pageContent }) => [metadata.page, pageContent]))).toEqual(
    new Map([1, 2].map((page) => [page, retrieved()[page - 1].pageContent])),
  );
});

test('an empty retrieval passes through', async () => {
  expect(await new SumwrightCompressor({ words: 10 }).compressDocuments([], QUERY)).toEqual([]);
});

test('a citation points into the retrieved text, and is kept off the retrieved document', async () => {
  const documents = retrieved();
  const compressor = new SumwrightCompressor({ words: 10, citationKey: 'citation' });
  const [{ metadata }] = await compressor.compressDocuments(documents, QUERY);
  expect(documents[1].pageContent.slice(...metadata.citation.spans[0])).toBe(ANSWER);
  expect(documents).toEqual(retrieved());
});

test("counts with the caller's tokenizer", async () => {
  const compressor = new SumwrightCompressor({ tokens: 50, countTokens: (text) => text.length });
  const kept = await compressor.compressDocuments(retrieved(), QUERY);
  expect(kept.map(({ pageContent }) => pageContent)).toEqual([ANSWER]);
});

test("runs the caller's summarizer", async () => {
  const summarizer = await createSummarizer({ limits: { documents: 2 } });
  await expect(
    new SumwrightCompressor({ summarizer }).compressDocuments(retrieved(), QUERY),
  ).rejects.toThrow(/documents/);
});

test('tells when the documents do not hold the answer', async () => {
  const codes: string[] = [];
  const compressor = new SumwrightCompressor({ onNotice: ({ code }) => codes.push(code) });
  await compressor.compressDocuments(retrieved(), 'Which enzyme digests lactose?');
  expect(codes).toContain('query-not-found');
});
