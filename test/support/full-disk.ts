import { execFileSync } from 'node:child_process';
import type { TestServer } from './server';

/** For tests that need `prlimit`. */
export const onLinux = process.platform === 'linux' ? it : it.skip;

/** With 0, each write fails as on a full disk. It needs no right to mount one. */
export function limitFileSize({ pid }: TestServer, bytes: '0' | 'unlimited') {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
}
