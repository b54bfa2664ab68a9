// This file is preloaded into a server. At SIGUSR2 it prints how many timers the main thread sets in the next second.
const { setTimeout: arm } = globalThis;
let count = 0;
globalThis.setTimeout = Object.assign((...args) => (count++, arm(...args)), arm);

process.on('SIGUSR2', () => {
  count = 0;
  arm(() => console.error(`{"timers":${count}}`), 1000);
});
