import { createRequire } from 'node:module';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { DEFAULT_LIMITS } from '@sumwright/core/runtime';
import formats from '@sumwright/formats';
import { createSummarizer, type SummarizerOptions } from '@sumwright/summarizer';
import { Folders } from './folders.js';
import { addTools } from './tools.js';

export interface McpOptions {
  /** The only folders that files are read from. Without any, the tools take only texts. */
  readonly folders?: readonly string[];
  /** The recipe, plugins and limits. They are fixed here: no call can change them. */
  readonly setup?: SummarizerOptions;
  /** Hears of faults in the connection, which no reply can carry. */
  readonly onError?: (error: Error) => void;
}

/** The most bytes that JSON spends on one UTF-16 code unit of text. */
const WIDEST_CHARACTER = 6;

/** Serves the tools over stdin and stdout, until stdin ends. */
export async function serveMcp({ folders = [], setup = {}, onError }: McpOptions = {}) {
  const allowed = new Folders(folders);
  const plugins = [formats, ...(setup.plugins ?? [])];
  const summarizer = await createSummarizer({ ...setup, plugins });
  const { version } = createRequire(import.meta.url)('@sumwright/mcp/package.json') as {
    version: string;
  };
  // A longer message closes the connection, so the limit on text must refuse it first.
  const maxBufferSize = WIDEST_CHARACTER * Math.max(summarizer.limits.text, DEFAULT_LIMITS.text);
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize });
  const open = () => {
    const server = new McpServer({ name: 'sumwright', version });
    addTools(server, summarizer, allowed);
    return server;
  };
  return serveStdio(open, { transport, onerror: onError });
}
