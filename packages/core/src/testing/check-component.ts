import { inspect } from 'node:util';
import type { Analysis } from '../analysis/analysis.js';
import { unitsOf } from '../analysis/units.js';
import { countWords } from '../analysis/word-count.js';
import type { Component, RequestFields } from '../components/component.js';
import { layersOf, type Node, nodesOn, reachable } from '../components/node.js';
import { componentFault } from '../components/invocation.js';
import { type Options, REQUEST_FIELDS } from '../components/needs.js';
import type { Plugin } from '../components/plugin.js';
import { ClusterCache, NO_REQUEST, Run } from '../components/run.js';
import { Runtime } from '../components/runtime.js';
import { messageOf, SumwrightError } from '../errors.js';
import { Budget } from '../selection/budget.js';
import { analysisOf, documentsOf, type Texts } from './analysis-of.js';
import { CONTRACTS } from './contracts.js';
import { CLUSTERS, QUERY, REFERENCE, SEEN, TRUTH } from './samples.js';

export interface ContractOptions {
  readonly options?: Options;
  /** The plugins that hold what it needs. The first normalizer among them reads the samples. */
  readonly plugins?: readonly Plugin[];
  /** A cluster to try beside the kit's own. */
  readonly documents?: Texts;
  /** A file for a reader that cannot read plain text. */
  readonly bytes?: Uint8Array;
}

type Read = (texts: Texts) => Analysis;

const snapshot = (value: unknown) =>
  inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });

/**
 * Runs a component on ordinary and awkward clusters, and rejects with its first breach of its
 * kind's contract. Every kind must also give the same answer twice, and leave the analysis as it was.
 */
export async function checkComponent(
  component: Component,
  { options, plugins = [], documents, bytes }: ContractOptions = {},
): Promise<void> {
  const isGiven = plugins.some(({ components }) => components?.includes(component));
  const own = isGiven ? [] : [{ name: 'under test', components: [component] }];
  const runtime = new Runtime([...plugins, ...own]);
  const node = runtime.graph.resolve(component.kind, { ...options, use: component.name });
  // Without a model, a trainable component can show only what it would learn from.
  const trained = node.training && !node.training.shipped ? node : undefined;
  const nodes = nodesOn([node], [...REQUEST_FIELDS, 'english'], trained);
  await runtime.load(nodes);
  const read = await readerFor(runtime, node);

  function must(holds: boolean, promise: string): void {
    if (!holds) throw componentFault(node, `must ${promise}.`);
  }

  async function outcomeOf(texts: Texts, request: RequestFields): Promise<string> {
    const analysis = read(texts);
    const input = () => snapshot([analysis, node.unit && unitsOf(analysis, node.unit)]);
    const before = input();
    const run = new Run(runtime, new ClusterCache(analysis), request, new Map());
    await run.prepare(nodes, undefined, trained);
    const value = (trained ? run.examplesOf(node, TRUTH) : run.valueOf(node)) as never;
    const outcome = trained
      ? value
      : await CONTRACTS[component.kind]({ value, analysis, bytes, must });
    must(input() === before, 'not change the analysis or its units, which others share');
    return snapshot(outcome);
  }

  const clusters = { ...CLUSTERS, ...(documents && { 'the given documents': documents }) };
  for (const [name, texts] of Object.entries(clusters)) {
    for (const [asked, request] of Object.entries(requestsFor(node, read))) {
      try {
        const first = await outcomeOf(texts, request);
        must(first === (await outcomeOf(texts, request)), 'give the same answer every time');
      } catch (cause) {
        const message = `${messageOf(cause)}\nOn ${name}${asked}: ${JSON.stringify(texts)}`;
        throw new SumwrightError('component-failed', message, { cause });
      }
    }
  }
}

async function readerFor(runtime: Runtime, node: Node): Promise<Read> {
  const other = runtime.registry.list('normalizer').find((found) => found !== node.component);
  if (!other) return analysisOf;
  const normalize = await runtime.open('normalizer', other.name);
  const layers = layersOf(reachable([node]));
  return (texts) => normalize({ documents: documentsOf(texts), language: 'en', layers });
}

/** By the words that tell them apart in a message. */
function requestsFor({ uses }: Node, read: Read): Record<string, RequestFields> {
  const references = [{ analysis: read([REFERENCE]), words: countWords(REFERENCE) }];
  const plain = { ...NO_REQUEST, budget: new Budget(20), references };
  if (!uses.includes('query') && !uses.includes('seen')) return { '': plain };
  const asked = { ...plain, query: read([QUERY]), seen: [read([SEEN])] };
  return { ', without a query or seen text': plain, ', with a query and seen text': asked };
}
