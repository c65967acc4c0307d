import { type Conventions, wordSet } from '../prose/conventions.js';
import { STOPS_OF } from './stops.js';

/** For each language: the abbreviations that never end a sentence, and those that may. */
const ABBREVIATIONS: Readonly<Record<string, readonly [titles: string, others: string]>> = {
  de: [
    'hr fr frl bzw ca vgl sog ggf evtl inkl bspw z.b d.h u.a dipl ing geb gem zzgl',
    'usw str mio mrd tsd std jh chr abs bd co jan feb aug sept okt nov dez',
  ],
  es: [
    'sra sres sras srta sr dña lic ing arq gral sto sta av avda ej p.ej ee',
    'ud uds vd uu ee.uu cía aprox dpto pág págs núm ene feb abr ago sept oct nov dic',
  ],
  fr: [
    'm mm mme mmes mlle me mgr pr ste cf av bd boul env ex',
    'cie apr j.-c éd hab janv févr avr juil oct nov déc',
  ],
  // Initials are the English names of their letters.
  hi: ['डॉ प्रो श्री पं स्व ए बी सी डी एफ एच जे के एल एम एन ओ पी आर एस टी यू वी वाई', 'रु किमी ई'],
  it: [
    'sig sigg sig.ra dott dott.ssa avv ing arch geom rag on sen mons gen egr cfr es',
    'ecc pag pagg mln mld',
  ],
  nl: [
    'dhr mevr mw mr drs ir ing ds bijv bv o.a d.w.z m.b.t ca resp incl excl',
    'enz blz mln mld jl jan feb aug sept okt nov dec',
  ],
  pt: [
    'sr sra srs sras srta profa eng exmo exma sto sta av gen gov sen dep ex',
    'ltda cia pág págs aprox jan fev abr ago nov',
  ],
  ru: [
    'ул им проф акад ген тов св пер просп пл оз пос напр т.е т.к т.н см',
    'гг вв др пр руб коп тыс млн млрд трлн долл стр рис обл чел кв км мин',
  ],
};
const TITLES_EVERYWHERE = 'dr dra prof mr mrs st vs';
const OTHERS_EVERYWHERE = 'etc inc ltd corp jr';
const NUMBERED = wordSet('no nr n art fig abb tab vol cap p pp tel');
const DOTTED_ORDINALS = wordSet('cs da de et fi hr hu lv no pl sk sl sr tr');

export function conventionsOf(language: string, stopWords: ReadonlySet<string>): Conventions {
  const [titles, others] = Object.hasOwn(ABBREVIATIONS, language)
    ? ABBREVIATIONS[language]
    : ['', ''];
  return {
    titles: wordSet(`${TITLES_EVERYWHERE} ${titles}`),
    abbreviations: wordSet(`${OTHERS_EVERYWHERE} ${others}`),
    numbered: NUMBERED,
    starters: stopWords,
    connectives: new Set(),
    dottedOrdinals: DOTTED_ORDINALS.has(language),
    withUsualStops: STOPS_OF.get(language),
  };
}
