import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { type Measurement, SUMWRIGHT } from '../bench.js';
import { interfaceTimes, type Texts } from '../interface-times.js';
import { queryFor } from '../subjects/call.js';

export const mcp: Measurement = async ({ corpus }) => {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [SUMWRIGHT, 'mcp'],
      stderr: 'ignore',
    }),
  );
  async function call(name: string, documents: Texts, fields = {}) {
    const { isError, content } = await client.callTool({
      name,
      arguments: { documents, ...fields },
    });
    if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
  }
  try {
    return await interfaceTimes('MCP', corpus, {
      summarize: (texts) => call('summarize', texts),
      compress: (texts) => call('compress', texts, { query: queryFor(texts), words: 200 }),
    });
  } finally {
    await client.close();
  }
};
