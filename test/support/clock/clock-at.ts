import { pathToFileURL } from 'node:url';

/** Returns the settings under which a process believes that it is now this time. */
export function clockAt(time: number) {
  return {
    NODE_OPTIONS: `--import=${pathToFileURL('test/support/clock/shifted-clock.js')}?by=${time - Date.now()}`,
  };
}
