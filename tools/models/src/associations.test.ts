import { analysisOf } from '../../../packages/core/src/cluster.fixture.js';
import { associatesOf, SentenceStems } from './associations.js';

test('lists the stems that several articles put in an adjacent sentence, strongest first', () => {
  const corpus = new SentenceStems();
  const times = (count: number, text: string) => Array.from({ length: count }, () => text);
  corpus.add(
    analysisOf([
      ...times(3, 'Dam wall. Flood. Taxes.'),
      ...times(3, 'River. The dam. Floods.'),
      ...times(20, 'Vote. Poll.'),
      'Otter. Dam. Otter. Dam. Otter. Dam.',
    ]),
  );
  const stems = [...corpus.ids.keys()];
  const associates = associatesOf(corpus)[stems.indexOf('dam')];
  expect(associates.map((id) => stems[id])).toEqual(['flood', 'river']);
});
