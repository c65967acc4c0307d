/**
 * Node 20 optimizes functions so eagerly that a short run ends before most of that work pays.
 * Waiting six times as long saves a tenth of the time. Later versions of V8 lack this flag.
 */
export function tuneForShortRun(): void {
  if (!process.versions.v8.startsWith('11.')) return;
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=400000');
}
