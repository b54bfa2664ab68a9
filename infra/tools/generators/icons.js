// Makes the web app's icons from its logo:
// npx tsx --tsconfig apps/web/tsconfig.json infra/tools/generators/icons.js
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { Logo } from '../../../apps/web/src/game/cards/art/logo';
import { DARK_GREEN } from '../../../apps/web/src/game/cards/art/parts/palette';
import { launchChromium } from '../../../test/browser/rig/chromium';

// Android and iOS cut their own shape from a full square. Android may keep only a circle of 80%.
const ICONS = [
  { name: 'icon-192.png', size: 192, margin: 0, ground: 'none' },
  { name: 'icon-512.png', size: 512, margin: 0, ground: 'none' },
  { name: 'icon-maskable-512.png', size: 512, margin: 64, ground: DARK_GREEN },
  { name: 'apple-touch-icon.png', size: 180, margin: 6, ground: DARK_GREEN },
];

const published = (name) => fileURLToPath(new URL(`../../../apps/web/public/${name}`, import.meta.url));

const logo = renderToStaticMarkup(createElement(Logo));
writeFileSync(published('icon.svg'), `${logo.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"')}\n`);

const browser = await launchChromium({ draws: true });
try {
  const page = await browser.newPage();
  for (const { name, size, margin, ground } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: ${margin}px; background: ${ground}">${logo}</body>`);
    await page.screenshot({ path: published(name), omitBackground: true });
  }
} finally {
  await browser.close();
}
