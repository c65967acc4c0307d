import { calendarDays, dateNotices, documentDays, documentRanks } from './chronology.js';

const dated = (...dates) => dates.map((date, at) => ({ id: String(at), text: '', date }));

test('dates in several forms are put in order, behind the undated', () => {
  const documents = dated('20200103', 'January 2, 2020', undefined, '2020-01-02T23:30:00-05:00');
  expect([...documentRanks(documents)]).toEqual([2, 1, 0, 3]);
  expect(documentDays(documents).filter((day) => day > 0)).toEqual([18264, 18263, 18264]);
});

test('a calendar day is the one that is written, whatever its zone', () => {
  const documents = dated('2020-01-02T23:30-05:00', '3 Jan 2020 00:30 CET', '2020-01', 'soon');
  expect(calendarDays(documents)).toEqual(['2020-01-02', '2020-01-03', undefined, undefined]);
});

test('a date that cannot be read, or is ambiguous, gets a notice that names its document', () => {
  expect(dateNotices(dated('2020-01-02', undefined, '', '05/05/2020'))).toEqual([]);
  expect(dateNotices(dated('2020-01-02', 'last week', '03/04/2020'))).toEqual([
    { code: 'unreadable-date', message: expect.stringContaining(': 1 ("last week").') },
    { code: 'ambiguous-date', message: expect.stringContaining(': 2 ("03/04/2020").') },
  ]);
});
