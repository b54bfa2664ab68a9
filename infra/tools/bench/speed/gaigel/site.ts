import { VARIABLES } from '@gaigel/settings';
import { freshDeployment } from '../../../../../test/support/deployment';
import type { Storage } from '../results';
import type { Scope } from '../scope';
import { startServer } from '../server-process';

/** The limits are still counted, but all players share one address, and move faster than people. */
const RAISED_LIMITS = {
  GAIGEL_RATE_REQUESTS: '10000000/10',
  GAIGEL_RATE_WORK: '10000000/10',
  GAIGEL_RATE_SIGN_UP: '100000/60',
  GAIGEL_RATE_MOVES: '100000/1',
  GAIGEL_RATE_OTHER: '100000/10',
  GAIGEL_SOCKETS_PER_ADDRESS: '10000',
  GAIGEL_SUBSCRIPTIONS_PER_ADDRESS: '100000',
};

/** Creates empty storage. Its servers have the shipped settings, whatever the shell has set. */
export function freshSite(scope: Scope, storage: Storage, limits: object = RAISED_LIMITS) {
  const deployment = freshDeployment(storage === 'kafka');
  scope.defer(() => deployment.cleanUp());
  const inherited = Object.keys(VARIABLES).filter((name) => name.startsWith('GAIGEL_'));
  const env: Record<string, string> = {
    ...Object.fromEntries(inherited.map((name) => [name, ''])),
    ...deployment.env,
    GAIGEL_KAFKA_PARTITIONS: '',
    ...limits,
  };
  return {
    env,
    serve: (settings: Record<string, string> = {}, nodeFlags: string[] = []) =>
      startServer(scope, 'Gaigel', [...nodeFlags, 'dist/apps/cli/main.js', 'serve'], { ...env, ...settings }),
  };
}
