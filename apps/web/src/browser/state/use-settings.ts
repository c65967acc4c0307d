import { useLayoutEffect, useState } from 'preact/hooks';

export interface Settings {
  readonly words: number;
  readonly query: string;
  /** Empty for no groups. */
  readonly by: string;
  /** Without one, the server's default. */
  readonly recipe?: string;
  /** The recipe to compare it with. */
  readonly rival?: string;
}

const KEY = 'sumwright-settings';
const FIRST: Settings = { words: 100, query: '', by: '' };

/** What the user asks of the documents. Each tab has its own, which outlasts a reload. */
export function useSettings() {
  const [settings, setSettings] = useState<Settings>(() => ({
    ...FIRST,
    ...(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<Settings>),
  }));
  useLayoutEffect(() => sessionStorage.setItem(KEY, JSON.stringify(settings)), [settings]);
  const change = (some: Partial<Settings>) => setSettings((before) => ({ ...before, ...some }));
  return [settings, change] as const;
}
