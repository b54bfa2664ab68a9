import { setTimeout as sleep } from 'node:timers/promises';

export const TIMEOUT_MS = 60_000;
const MIN_PAUSE_MS = 5;
const MAX_PAUSE_MS = 250;

/**
 * Polls until the condition gives something truthy, and gives that.
 * The longer it waits the less often it asks, so that the asking does not slow what it waits for.
 */
export async function until<Value>(
  condition: () => Value | Promise<Value>,
  timeoutMs = TIMEOUT_MS,
): Promise<NonNullable<Value>> {
  const start = performance.now();
  for (;;) {
    const value = await condition();
    if (value) return value;
    const waited = performance.now() - start;
    if (waited > timeoutMs) throw new Error(`Gave up waiting for ${condition}`);
    await sleep(Math.min(MIN_PAUSE_MS + waited / 5, MAX_PAUSE_MS));
  }
}
