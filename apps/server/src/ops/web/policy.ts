import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Addresses } from '../../transport/limits/addresses';

export const SELF = "'self'";
const NONE = "'none'";

/** What a policy can name. The header is a stranger's text, and an IPv6 address has no spelling there. */
const NAMEABLE_HOST = /^[a-z\d.-]+(:\d+)?$/i;

/** Safari before 15.4 does not take a socket to the page's own host for 'self'. */
function socketsOf(host = ''): string[] {
  return NAMEABLE_HOST.test(host) ? [`ws://${host}`, `wss://${host}`] : [];
}

/** The headers of a page that loads nothing from elsewhere and runs nothing inline, but for the given directives. */
export function pageHeaders(addresses: Addresses, exceptions: Record<string, string[]> = {}): RequestHandler {
  const connections = (request: IncomingMessage): string =>
    [SELF, ...socketsOf(addresses.hostOf(request))].join(' ');
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        connectSrc: [connections],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [SELF],
        frameAncestors: [NONE],
        ...exceptions,
      },
    },
    xFrameOptions: { action: 'deny' },
    // An address can hold an invite code. With no-referrer, some browsers would send a null Origin.
    referrerPolicy: { policy: 'same-origin' },
    // A club's network has plain HTTP, where these three break the page or draw a complaint.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
