import { SumwrightError } from '@sumwright/core';
import { SaxesParser } from 'saxes';
import { readBytes } from './read-bytes.js';
import { type InputFormat, inputFormatNamed } from './summary-file.js';

/** The summaries of one input, and the references that they are scored against. */
export interface Task {
  readonly id: string;
  readonly format: InputFormat;
  /** Paths, by system. */
  readonly summaries: ReadonlyMap<string, string>;
  readonly references: readonly string[];
}

interface EvalElement {
  format?: InputFormat;
  peerRoot: string;
  modelRoot: string;
  readonly peers: Map<string, string>;
  /** A repeated id counts each time, with the file that it named last. */
  readonly modelIds: string[];
  readonly models: Map<string, string>;
}

const malformed = (message: string) => new SumwrightError('invalid-input', message);

function readText(path: string): string {
  const bytes = readBytes(path);
  if (bytes.includes(0)) throw malformed(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return new TextDecoder().decode(bytes);
}

/** Reads what `-z` takes: on each line a summary's path, then its references' paths. */
export function readFileList(path: string, format: InputFormat, system: string): Task[] {
  const tasks: Task[] = [];
  for (const [index, line] of readText(path)
    .split(/\r\n?|\n/)
    .entries()) {
    if (line.startsWith('#') || line.trim() === '') continue;
    const [summary, ...references] = line.trim().split(/[ \t-\r]+/);
    if (references.length === 0) {
      throw malformed(`${path}:${index + 1}: a line needs a summary and at least one reference.`);
    }
    const summaries = new Map([[system, summary]]);
    tasks.push({ id: String(tasks.length + 1), format, summaries, references });
  }
  if (tasks.length === 0) throw malformed(`${path} lists no files.`);
  return tasks;
}

function parseEvalElements(path: string): Map<string, EvalElement> {
  const parser = new SaxesParser({ fileName: path, xmlns: false });
  const elements = new Map<string, EvalElement>();
  let current: EvalElement | undefined;
  let text = '';
  const here = () => `${path}:${parser.line}`;
  function attribute(tag: { name: string; attributes: Record<string, string> }, name: string) {
    if (name in tag.attributes) return tag.attributes[name];
    throw malformed(`${here()}: <${tag.name}> has no ${name} attribute.`);
  }
  parser.on('error', ({ message }) => {
    throw malformed(`Malformed XML in ${message} (A plain list of files needs -z.)`);
  });
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('opentag', (tag) => {
    text = '';
    if (tag.name.toUpperCase() !== 'EVAL') return;
    const id = attribute(tag, 'ID');
    const empty = { peerRoot: '', modelRoot: '', peers: new Map(), models: new Map() };
    current = elements.get(id) ?? { ...empty, modelIds: [] };
    elements.set(id, current);
  });
  parser.on('closetag', (tag) => {
    if (!current) return;
    const name = tag.name.toUpperCase();
    if (name === 'PEER-ROOT') current.peerRoot = text.trim();
    if (name === 'MODEL-ROOT') current.modelRoot = text.trim();
    if (name === 'INPUT-FORMAT') current.format = inputFormatNamed(attribute(tag, 'TYPE'), here());
    if (name === 'P') current.peers.set(attribute(tag, 'ID'), text.trim());
    if (name === 'M') {
      current.modelIds.push(attribute(tag, 'ID'));
      current.models.set(attribute(tag, 'ID'), text.trim());
    }
    if (name === 'EVAL') current = undefined;
  });
  parser.write(readText(path)).close();
  return elements;
}

/** Reads the script's XML. Its paths are relative to the working directory. */
export function readConfiguration(path: string): Task[] {
  const elements = parseEvalElements(path);
  if (elements.size === 0) throw malformed(`${path} has no <EVAL> element.`);
  return Array.from(elements, ([id, { format, peerRoot, modelRoot, peers, modelIds, models }]) => {
    if (!format) throw malformed(`${path}: <EVAL ID="${id}"> has no <INPUT-FORMAT>.`);
    if (models.size === 0) throw malformed(`${path}: <EVAL ID="${id}"> has no <M> in <MODELS>.`);
    return {
      id,
      format,
      summaries: new Map(Array.from(peers, ([system, file]) => [system, `${peerRoot}/${file}`])),
      references: modelIds.map((model) => `${modelRoot}/${models.get(model)}`),
    };
  });
}
