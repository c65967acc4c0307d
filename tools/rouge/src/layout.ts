import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

type Text = string | Buffer;

export interface Item {
  readonly id: string;
  readonly summaries: readonly (readonly [system: string, text: Text])[];
  readonly references: readonly Text[];
}

/** Writes items as the files that ROUGE reads: an XML configuration, and a `-z` list of first summaries. */
export function layOut(folder: string, items: readonly Item[], format = 'SPL') {
  mkdirSync(folder, { recursive: true });
  const save = (name: string, text: Text) => {
    writeFileSync(join(folder, name), text);
    return name;
  };
  const lines: string[] = [];
  const evals = items.map(({ id, summaries, references }, item) => {
    const peers = summaries.map(([, text], index) => save(`${item}.peer.${index}`, text));
    const models = references.map((text, index) => save(`${item}.model.${index}`, text));
    lines.push([peers[0], ...models].map((name) => join(folder, name)).join(' '));
    return `<EVAL ID="${id}">
      <PEER-ROOT>${folder}</PEER-ROOT><MODEL-ROOT>${folder}</MODEL-ROOT>
      <INPUT-FORMAT TYPE="${format}"/>
      <PEERS>${peers.map((name, index) => `<P ID="${summaries[index][0]}">${name}</P>`).join('')}</PEERS>
      <MODELS>${models.map((name, index) => `<M ID="${index}">${name}</M>`).join('')}</MODELS>
    </EVAL>`;
  });
  return {
    config: join(folder, save('config.xml', `<ROUGE-EVAL>${evals.join('\n')}</ROUGE-EVAL>`)),
    list: join(folder, save('list.txt', lines.join('\n'))),
  };
}
