import type { BrowserContext, Page } from 'playwright-core';

// A timer is known by its length, so these must be the app's. Playwright's clock would stop all timers or none.
export const DOUBLE_TAP_MS = 500;
export const TRICK_VISIBLE_MS = 1800;
export const READING_MS = 8000;
export const SUSPEND_AFTER_MS = 15_000;

/** Holds back the page's timers of one length while `work` runs, so that a busy machine cannot let them run out. */
export async function withTimersHeld(page: Page, heldMs: number, work: () => Promise<unknown>) {
  const hold = await page.evaluateHandle((heldMs) => {
    const real = window.setTimeout;
    const held: TimerHandler[] = [];
    window.setTimeout = ((handler: TimerHandler, ms?: number, ...rest: unknown[]) => {
      if (ms !== heldMs) return real(handler, ms, ...rest);
      held.push(handler);
      return 0;
    }) as typeof window.setTimeout;
    return () => {
      window.setTimeout = real;
      for (const handler of held) real(handler);
    };
  }, heldMs);
  await work();
  await hold.evaluate((release) => release());
}

export function shortenTricks(context: BrowserContext) {
  return context.addInitScript((trickMs) => {
    const real = window.setTimeout;
    window.setTimeout = ((handler: TimerHandler, ms?: number, ...rest: unknown[]) =>
      real(handler, ms === trickMs ? 200 : ms, ...rest)) as typeof window.setTimeout;
  }, TRICK_VISIBLE_MS);
}
