import { ContextualCompressionRetriever } from '@langchain/classic/retrievers/contextual_compression';
import { MemoryVectorStore } from '@langchain/classic/vectorstores/memory';
import { SyntheticEmbeddings } from '@langchain/core/utils/testing';
import { SumwrightCompressor } from '@sumwright/langchain';
import texts from './texts.js';

const store = new MemoryVectorStore(new SyntheticEmbeddings({ vectorSize: 8 }));
const retriever = new ContextualCompressionRetriever({
  baseRetriever: store.asRetriever(texts.length),
  baseCompressor: new SumwrightCompressor({ words: 60 }),
});
const query = 'Who pays for the cargo boat?';

const empty = await retriever.invoke(query);
await store.addDocuments(
  texts.map((pageContent, part) => ({ id: 'strike', pageContent, metadata: { part } })),
);
console.log(JSON.stringify({ empty, found: await retriever.invoke(query) }));
