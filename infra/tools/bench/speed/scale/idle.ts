import { setTimeout as sleep } from 'node:timers/promises';
import { usageOfLiving } from '../costs';
import { freshSite } from '../gaigel/site';
import type { Scope } from '../scope';

const SETTLE_SECONDS = 5;
/** The measurement is long enough to include a snapshot. */
const SECONDS = 30;

/** Measures a server with its projector, while nobody is connected. */
export async function measureIdle(scope: Scope) {
  const { pid } = await freshSite(scope, 'kafka').serve();
  await sleep(1000 * SETTLE_SECONDS);
  const before = usageOfLiving(pid).cpuSeconds;
  await sleep(1000 * SECONDS);
  return { seconds: SECONDS, perCentOfCore: (100 * (usageOfLiving(pid).cpuSeconds - before)) / SECONDS };
}
