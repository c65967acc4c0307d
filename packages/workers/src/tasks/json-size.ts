import { SumwrightError } from '@sumwright/core';

/** Checking and copying take time for each value, in the thread that answers every request. */
const MOST_VALUES = 2_000_000;
/** Copying a value to a thread, or writing it as JSON, takes a stack frame for each level. */
const MOST_LEVELS = 100;

/** Refuses data that a server's main thread cannot safely handle. It looks no further than the limits. */
export function checkJsonSize(data: unknown, subject: string): void {
  const refusal = (what: string) => new SumwrightError('limit-exceeded', `${subject} ${what}`);
  let count = 0;
  const visit = (value: unknown, level: number) => {
    if (typeof value !== 'object' || value === null) return;
    if (level > MOST_LEVELS) throw refusal(`is nested more than ${MOST_LEVELS} deep. Flatten it.`);
    const inner: unknown[] = Array.isArray(value) ? value : Object.values(value);
    count += inner.length;
    if (count > MOST_VALUES) {
      const most = MOST_VALUES.toLocaleString('en');
      throw refusal(`holds more than ${most} JSON values. Send less at once.`);
    }
    for (const entry of inner) visit(entry, level + 1);
  };
  visit(data, 1);
}
