import type { Browser } from 'playwright-core';
import { TIMEOUT_MS } from '../../support/until';
import { inBrowser, launchChromium } from './chromium';
import { Faults } from './faults';
import { shortenTricks } from './timers';

const SIZES = {
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
  sideways: { viewport: { width: 640, height: 360 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

export interface Visit {
  size?: keyof typeof SIZES;
  /** This and the next three are settings of the operating system, not of the app. */
  theme?: 'light' | 'dark';
  language?: 'en' | 'de';
  /** Motion is reduced unless this is set, because every click waits for its target to stand still. */
  motion?: boolean;
  timeZone?: string;
  /** The scale is in device pixels per CSS pixel, and is meant for pictures. */
  scale?: number;
  /** A finished trick leaves the table sooner, which suits a test that plays a whole hand. */
  quickTricks?: boolean;
  /** The page is a secure context, and so can have a service worker. */
  secure?: boolean;
  /** This is what localStorage holds at first. */
  storage?: Record<string, string>;
}

/**
 * This class runs one Chromium, in which each visitor has a profile of their own. It needs no Jest, so scripts
 * can use it.
 */
export class Visitors {
  readonly faults = new Faults();
  private browser?: Promise<Browser>;

  constructor(private readonly options?: Parameters<typeof launchChromium>[0]) {}

  /** The address is a path, or a whole link that the app has shown. */
  async open(serverUrl: string, address = '/', visit: Visit = {}) {
    const { size = 'desktop', theme = 'light', language = 'en', motion, scale, storage = {} } = visit;
    const origin = inBrowser(serverUrl, visit.secure);
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    const context = await (
      await (this.browser ??= launchChromium(this.options))
    ).newContext({
      ...SIZES[size],
      baseURL: origin,
      colorScheme: theme,
      locale: { en: 'en-GB', de: 'de-DE' }[language],
      timezoneId: visit.timeZone ?? 'Europe/Berlin',
      reducedMotion: motion ? 'no-preference' : 'reduce',
      deviceScaleFactor: scale,
      storageState: { cookies: [], origins: localStorage.length > 0 ? [{ origin, localStorage }] : [] },
    });
    context.setDefaultTimeout(TIMEOUT_MS);
    await this.faults.watch(context);
    if (visit.quickTricks) await shortenTricks(context);
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }

  /** Closes every page, and throws if any of them was at fault. */
  async leave() {
    const contexts = (await this.browser)?.contexts() ?? [];
    await Promise.all(contexts.map((context) => context.close()));
    this.faults.check();
  }

  async close() {
    await (await this.browser)?.close();
  }
}
