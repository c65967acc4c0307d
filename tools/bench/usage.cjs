// Preloaded into each timed process, to report its CPU time and memory on descriptor 3.
if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => {
    const { readFileSync, writeSync } = process.getBuiltinModule('node:fs');
    const usage = process.resourceUsage();
    // Linux starts a process's `maxRSS` at the size of its parent.
    if (process.platform === 'linux') {
      usage.maxRSS = Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
    }
    writeSync(3, JSON.stringify(usage));
  });
}
