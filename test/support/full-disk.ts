import { execFileSync } from 'node:child_process';
import type { TestServer } from './server';

/** Use this in place of `it` for a test that needs `prlimit`. */
export function onLinux(name: string, test: () => Promise<void>) {
  (process.platform === 'linux' ? it : it.skip)(name, test);
}

/**
 * With a limit of 0, each write of the server fails as on a full disk. Unlike mounting a small disk, this needs
 * no privileges.
 */
export function limitFileSize({ pid }: TestServer, bytes: '0' | 'unlimited') {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
}
