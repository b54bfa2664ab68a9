import { createLogger } from '@gaigel/runtime';
import { guardStorage } from '@gaigel/maintenance';
import { readSettings } from '@gaigel/settings';

/** Does what a server does first. A log that a test fills without this looks like one whose store is lost. */
export async function passGuard(env: Record<string, string>) {
  const guard = await guardStorage(readSettings(env), createLogger({ logLevel: 'silent' }), { bind: true });
  await guard.stop();
}
