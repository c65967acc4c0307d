import { Document, type DocumentInterface } from '@langchain/core/documents';
import { BaseDocumentCompressor } from '@langchain/core/retrievers/document_compressors';
import {
  compress,
  type CompressOptions,
  type Notice,
  type Summarizer,
  type SummarizerOptions,
} from '@sumwright/summarizer';

export interface SumwrightCompressorOptions
  extends Omit<CompressOptions, 'query'>, SummarizerOptions {
  /** One that `createSummarizer` made, so that your own recipe, model or plugins load once. */
  readonly summarizer?: Summarizer;
  /** The key under which each document's metadata gets its passage's `score` and `spans`. */
  readonly citationKey?: string;
  /** Hears each notice, such as `query-not-found`. */
  readonly onNotice?: (notice: Notice, query: string) => void;
}

/** Cuts retrieved documents down to what answers the query, within one budget for all of them. */
export class SumwrightCompressor extends BaseDocumentCompressor {
  constructor(private readonly options: SumwrightCompressorOptions = {}) {
    super();
  }

  async compressDocuments(documents: DocumentInterface[], query: string): Promise<Document[]> {
    if (documents.length === 0) return [];
    const { summarizer = { compress }, citationKey, onNotice, ...options } = this.options;
    // LangChain's ids may repeat or be missing, so a chunk goes by its place in the list.
    const chunks = documents.map(({ pageContent }, at) => ({ id: String(at), text: pageContent }));
    const { passages, notices } = await summarizer.compress(chunks, { ...options, query });
    for (const notice of notices) onNotice?.(notice, query);
    return passages.map(({ document, text, score, spans }) => {
      const { id, metadata } = documents[Number(document)];
      const citation = citationKey === undefined ? {} : { [citationKey]: { score, spans } };
      return new Document({ id, pageContent: text, metadata: { ...metadata, ...citation } });
    });
  }
}
