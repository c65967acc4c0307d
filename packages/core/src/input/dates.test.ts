import { readDates, unambiguousDates } from './dates.js';

test.each([
  ['2026-01-14T09:00:00.000+00:00', '2026-01-14T09:00'],
  ['2026-01-14 09:00:00.000000+02', '2026-01-14T07:00'],
  ['2026-03-08T02:30', '2026-03-08T02:30'],
  ['20260112T100000Z', '2026-01-12T10:00'],
  ['2026-W03-1', '2026-01-12T00:00'],
  ['January 12th, 2026', '2026-01-12T00:00'],
  ['Jan. 12, 2026, 3:05\u202fp.m. ET', '2026-01-12T20:05'],
  ['Mon, 12 Jan 2026 10:00:00 CET', '2026-01-12T09:00'],
  ['Sun, 12 Jul 2026 10:00:00 CET', '2026-07-12T09:00'],
  ['Mon, 12 Jan 2026 10:00:00 -0800 (PST)', '2026-01-12T18:00'],
  ['Mon Jan 12 10:00:00 +0000 2026', '2026-01-12T10:00'],
  ['12-Jan-26', '2026-01-12T00:00'],
  ['3. August 2026', '2026-08-03T00:00'],
  ['2026/1/2 9:05 PM', '2026-01-02T21:05'],
  ['2026年1月12日', '2026-01-12T00:00'],
  ['02.03.2026', '2026-03-02T00:00'],
  ['13/01/26 10:00', '2026-01-13T10:00'],
  ['1/13/2026, 3:00 PM', '2026-01-13T15:00'],
  ['1767225600', '2026-01-01T00:00'],
  ['45292.5', '2024-01-01T12:00'],
  ['January 2026', '2026-01-01T00:00'],
])('%s is %s in UTC', (written, time) => {
  const [moment] = readDates([written]);
  expect(moment.time).toBe(Date.parse(`${time}Z`));
  expect(moment.isAmbiguous).toBeUndefined();
});

test.each([
  'yesterday',
  '2 days ago',
  '12 January',
  'Issue 7',
  '2026-02-30',
  'February 30, 2026',
  '31/02/2026',
  '12 January 2026 to 3 March 2026',
])('%s is no date', (written) => expect(readDates([written])).toEqual([undefined]));

test('one date shows how the others are meant, unless another shows the opposite', () => {
  const first = (...others) => readDates(['02/03/2026', ...others])[0];
  expect(first('14/01/2026')).toEqual({ time: Date.UTC(2026, 2, 2), day: '2026-03-02' });
  expect(first('01/14/2026')).toEqual({ time: Date.UTC(2026, 1, 3), day: '2026-02-03' });
  expect(first('14/01/2026', '01/14/2026').isAmbiguous).toBe(true);
  expect(unambiguousDates(['02/03/2026', '40/40/2026'])).toEqual(['02/03/2026', '40/40/2026']);
});
