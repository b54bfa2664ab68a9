import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Unlike localhost, this host is no secure context, so the app gets only what it would in a club's network. */
export const HOST_NAME = 'gaigel.test';
/** A secure context, as a server with HTTPS gives. */
export const SECURE_HOST_NAME = 'gaigel.localhost';

/** The headless shell comes first, since it has no browser interface to draw and so takes half the time. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** Pages are laid out and take input as ever, but with no memory for pixels Chromium draws none. */
const WITHOUT_OUTPUT = [
  '--force-gpu-mem-available-mb=0',
  '--disable-software-rasterizer',
  '--disable-audio-output',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];

function findChromium() {
  const { GAIGEL_TEST_CHROMIUM: named, PATH = '' } = process.env;
  if (named) return named;
  const candidates = PROGRAMS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = candidates.find((path) => existsSync(path));
  if (!found)
    throw new Error('There is no chromium on the PATH. Install it, or name one in GAIGEL_TEST_CHROMIUM.');
  return found;
}

/** Starts a Chromium that can reach loopback under those two names, and nothing else. A screenshot needs `draws`. */
export function launchChromium({ draws = false } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP ${SECURE_HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...(draws ? [] : WITHOUT_OUTPUT),
    ],
  });
}

/** Returns a server's address as the browser knows it. */
export function inBrowser(serverUrl: string, isSecure = false) {
  return Object.assign(new URL(serverUrl), { hostname: isSecure ? SECURE_HOST_NAME : HOST_NAME }).origin;
}
