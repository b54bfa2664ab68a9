import type { IncomingMessage } from 'node:http';
import type { Addresses } from './addresses';

/** Decides which sites' pages may use the API. Only browsers send an `Origin`, so programs always may. */
export class Origins {
  constructor(
    private readonly allowed: string[],
    private readonly addresses: Addresses,
  ) {}

  allow(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || this.allowed.includes('*') || this.allowed.includes(origin)) return true;
    // No page can set this header, and it outlasts a proxy that rewrites the host.
    if (request.headers['sec-fetch-site'] === 'same-origin') return true;
    // The scheme is left out, since a proxy in front mostly ends TLS.
    return URL.canParse(origin) && new URL(origin).host === this.addresses.hostOf(request)?.toLowerCase();
  }
}
