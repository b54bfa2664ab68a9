import type { Locator } from 'playwright-core';
import { settle } from './looking';

/** This must be the time that the app allows between the two taps. */
const DOUBLE_TAP_MS = 500;

interface DoubleTap {
  /** The position is within the target, and by default its middle. */
  position?: { x: number; y: number };
  /** This runs between the two taps, for example to wait for the server's answer. */
  between?: () => Promise<unknown>;
}

/** Holds back the timer that ends a double tap, so that a busy machine cannot turn it into two single ones. */
function holdTimer(heldMs: number) {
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
}

/** Taps twice at one spot, whatever is there by then: with a finger on a phone, and otherwise with the mouse. */
export async function doubleTap(target: Locator, { position, between }: DoubleTap = {}) {
  const page = target.page();
  await target.hover({ position });
  await settle(page);
  const box = (await target.boundingBox())!;
  const x = box.x + (position?.x ?? box.width / 2);
  const y = box.y + (position?.y ?? box.height / 2);
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = () => (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));

  const timer = await page.evaluateHandle(holdTimer, DOUBLE_TAP_MS);
  await tap();
  await between?.();
  await tap();
  await timer.evaluate((release) => release());
}
