/** wink's core model, made ready for use. It is `#wink-core` for bundlers, which follow the JSON. */
import { buildStringIndex, bytesOfBase64, type StringIndex } from '@sumwright/core/runtime';
import json from '#wink-core-json' with { type: 'json' };

export type Pattern = [source: string, flags: string, category: number];

interface Core<Numbers, Words> {
  trex: { ltc: Pattern[]; rtc: Pattern[] };
  tcat: { hash: Record<string, number>; list: string[] };
  pos: { hash: Record<string, number>; list: string[] };
  packing: { config: unknown };
  features: { lexeme: Words; posClusters: { list: string[] } };
  lexicon: Numbers;
  xpansions: Numbers;
  preserve: unknown;
}

export type IndexedCore = Core<Uint32Array, StringIndex>;

const stored = json as Core<string, { list: string[] }>;
const unpack = (base64: string) => new Uint32Array(bytesOfBase64(base64).buffer);

export const indexedCore: IndexedCore = {
  ...stored,
  lexicon: unpack(stored.lexicon),
  xpansions: unpack(stored.xpansions),
  features: { ...stored.features, lexeme: buildStringIndex(stored.features.lexeme.list) },
};
