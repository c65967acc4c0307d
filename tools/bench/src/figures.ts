const grouped = (value: number, digits: number) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const milliseconds = (time: number) => grouped(time, time < 100 ? 1 : 0);
export const seconds = (time: number) => grouped(time / 1000, time < 10_000 ? 2 : 1);
export const megabytes = (bytes: number) => grouped(bytes / 2 ** 20, 0);
export const ratio = (value: number) => grouped(value, value < 10 ? 2 : 1);

const judged = (target: string, met: boolean) => (met ? target : `${target}, missed`);

export const atMost = (value: number, target?: number) =>
  target === undefined ? '' : judged(`≤ ${grouped(target, target % 1 ? 1 : 0)}`, value <= target);

export const atLeast = (value: number, target?: number) =>
  target === undefined ? '' : judged(`≥ ${target}`, value >= target);
