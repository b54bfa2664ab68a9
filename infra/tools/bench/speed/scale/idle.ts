import { setTimeout as sleep } from 'node:timers/promises';
import type { Sized } from '../command';
import { usageOfLiving } from '../costs';
import { freshSite } from '../gaigel/site';
import type { Scope } from '../scope';

const SETTLE_SECONDS = 5;
/** The measurement is long enough to include a snapshot. */
const SECONDS = 30;

/** Measures a server with its projector, while nobody is connected. */
export async function measureIdle(scope: Scope, sized: Sized) {
  const seconds = sized(SECONDS);
  const { pid } = await freshSite(scope, 'kafka').serve();
  await sleep(1000 * sized(SETTLE_SECONDS));
  const before = usageOfLiving(pid).cpuSeconds;
  await sleep(1000 * seconds);
  return { seconds, perCentOfCore: (100 * (usageOfLiving(pid).cpuSeconds - before)) / seconds };
}
