import type { Locator, Page } from 'playwright-core';

/**
 * Presses Enter on a control once it is enabled, which Playwright's `press` does not wait for. Unlike a click, it is
 * not held up by the guard against double taps.
 */
export async function press(target: Locator) {
  await target.and(target.page().locator(':not([aria-disabled=true], :disabled)')).press('Enter');
}

/** Types into whatever has the focus, with a tab for the Tab key and a line break for Enter. */
export async function typeKeys({ keyboard }: Page, keys: string) {
  for (const key of keys) await keyboard.press(key === '\t' ? 'Tab' : key);
}
