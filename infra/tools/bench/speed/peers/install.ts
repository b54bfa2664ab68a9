import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Program } from '../../../../services/program';
import { logProgress } from '../command';
import type { Scope } from '../scope';

export const PEERS = 'infra/tools/bench/peers';
const STAMP = `${PEERS}/node_modules/.installed`;

/** Installs the peers, unless the same lock file was installed before. */
export async function installPeers(scope: Scope) {
  const lock = readFileSync(`${PEERS}/package-lock.json`, 'utf8');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lock) return;
  logProgress('Installing boardgame.io and Colyseus');
  const command = ['npm', 'ci', '--prefix', PEERS, '--ignore-scripts', '--no-audit', '--loglevel=error'];
  const npm = new Program('Installing the peers', command, { logFile: join(scope.folder(), 'npm.log') });
  scope.defer(() => npm.stop());
  await npm.succeeded();
  writeFileSync(STAMP, lock);
}

export function peerVersions() {
  const { dependencies } = JSON.parse(readFileSync(`${PEERS}/package.json`, 'utf8'));
  return {
    boardgame: dependencies['boardgame.io'] as string,
    colyseus: dependencies['@colyseus/core'] as string,
  };
}
