import type { Page } from 'playwright-core';

/** Types into whatever has the focus, with a tab for the Tab key and a line break for Enter. */
export async function typeKeys({ keyboard }: Page, keys: string) {
  for (const key of keys) await keyboard.press(key === '\t' ? 'Tab' : key);
}
