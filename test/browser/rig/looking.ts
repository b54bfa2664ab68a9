import { readFileSync } from 'node:fs';
import type axe from 'axe-core';
import type { Page } from 'playwright-core';

const AXE_SOURCE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/**
 * Waits for short animations to end, since no text has its contrast halfway through a fade. Long animations are
 * clocks and spinners.
 */
export function settle(page: Page) {
  return page.evaluate(async () => {
    const brief = document
      .getAnimations()
      .filter(
        ({ effect, playState }) =>
          playState === 'running' && Number(effect?.getComputedTiming().endTime) <= 2000,
      );
    await Promise.allSettled([document.fonts.ready, ...brief.map(({ finished }) => finished)]);
  });
}

/** Throws on any violation of axe's default rules in the page as it now stands. */
export async function expectAccessible(page: Page) {
  // The app's frame shows before a page's own code has loaded.
  await page.locator('h1').first().waitFor({ state: 'attached' });
  // What is evaluated is not subject to the page's policy, as a script tag would be.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE_SOURCE}; undefined`);
  await settle(page);
  const violations = await page.evaluate(
    async () => (await ((window as any).axe as typeof axe).run({ resultTypes: ['violations'] })).violations,
  );
  const lines = violations.flatMap(({ id, help, nodes }) => [
    `${id}: ${help}`,
    ...nodes.slice(0, 5).map(({ html, failureSummary }) => `  ${html.slice(0, 200)}\n  ${failureSummary}`),
  ]);
  if (lines.length > 0) throw new Error(`axe found violations on ${page.url()}:\n${lines.join('\n')}`);
}
