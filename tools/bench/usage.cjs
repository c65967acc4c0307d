// Preloaded into each timed process, to report its CPU time and memory on descriptor 3.
if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => {
    process.getBuiltinModule('node:fs').writeSync(3, JSON.stringify(process.resourceUsage()));
  });
}
