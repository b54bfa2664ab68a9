import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 60_000;

/** Polls until the condition gives something truthy, and gives that. */
export async function until<Value>(condition: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
    await sleep(20);
  }
}
