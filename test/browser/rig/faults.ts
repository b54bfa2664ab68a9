import type { BrowserContext } from 'playwright-core';
import { HOST_NAME, SECURE_HOST_NAME } from './chromium';

const CONNECTION_ERROR =
  /WebSocket connection to .* failed|net::ERR_(CONNECTION_\w+|EMPTY_RESPONSE|INTERNET_DISCONNECTED)/;

/** This class collects what a page must never do. */
export class Faults {
  private readonly found: string[] = [];
  private readonly allowed: RegExp[] = [];

  async watch(context: BrowserContext) {
    context.on('console', (message) => {
      if (message.type() === 'error')
        this.add(`Console error: ${message.text()} (${message.location().url})`);
    });
    context.on('weberror', (fault) =>
      this.add(`Page error: ${fault.error().stack || fault.error().message}`),
    );
    context.on('request', (request) => this.checkHost(request.url()));
    context.on('page', (page) => page.on('websocket', (socket) => this.checkHost(socket.url())));
    // The console is silent about some violations, such as an `eval` whose failure is caught.
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
        console.error(`Policy violation: ${effectiveDirective} blocks ${blockedURI} in ${sourceFile}`),
      ),
    );
  }

  /** Allows faults that match the pattern, from now on. */
  allow(pattern: RegExp) {
    this.allowed.push(pattern);
  }

  /** Call this before a test stops its server or takes a page offline. */
  allowConnectionErrors() {
    this.allow(CONNECTION_ERROR);
  }

  /** Throws what has been found, and starts afresh. */
  check() {
    const found = new Set(this.found.splice(0));
    this.allowed.length = 0;
    if (found.size > 0) throw new Error(`The browser found faults:\n${[...found].join('\n')}`);
  }

  get all(): readonly string[] {
    return this.found;
  }

  private checkHost(url: string) {
    const { hostname } = new URL(url);
    // Addresses such as data: and blob: have no host name.
    if (!['', HOST_NAME, SECURE_HOST_NAME].includes(hostname)) this.add(`Request to another host: ${url}`);
  }

  private add(fault: string) {
    if (!this.allowed.some((pattern) => pattern.test(fault))) this.found.push(fault);
  }
}
