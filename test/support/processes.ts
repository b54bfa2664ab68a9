import { spawnSync } from 'node:child_process';

export function childrenOf(pid: number) {
  const { stdout } = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' });
  return (stdout.match(/\d+/g) ?? []).map(Number);
}
