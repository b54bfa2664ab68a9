import type { Locator } from 'playwright-core';
import { settle } from './looking';
import { DOUBLE_TAP_MS, withTimersHeld } from './timers';

interface DoubleTap {
  /** The position is within the target, and by default its middle. */
  position?: { x: number; y: number };
  /** This runs between the two taps, for example to wait for the server's answer. */
  between?: () => Promise<unknown>;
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

  await withTimersHeld(page, DOUBLE_TAP_MS, async () => {
    await tap();
    await between?.();
    await tap();
  });
}
