import { documentDays, documentRanks } from './chronology.js';

const dated = (...dates) => dates.map((date, at) => ({ id: String(at), text: '', date }));

test('dates in several forms are put in order, behind the undated', () => {
  const documents = dated('20200103', 'January 2, 2020', undefined, '2020-01-02T23:30:00-05:00');
  expect([...documentRanks(documents)]).toEqual([2, 1, 0, 3]);
  expect(documentDays(documents).filter((day) => day > 0)).toEqual([18264, 18263, 18264]);
});
