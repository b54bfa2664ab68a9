import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Addresses } from '../../transport/limits/addresses';

export const SELF = "'self'";
const NONE = "'none'";

/**
 * Matches the hosts that a content security policy can name. The Host header is untrusted, and the policy has no
 * syntax for IPv6 addresses.
 */
const NAMEABLE_HOST = /^[a-z\d.-]+(:\d+)?$/i;

/** Names the host's sockets explicitly, because Safari before 15.4 does not count them as 'self'. */
function socketsOf(host = ''): string[] {
  return NAMEABLE_HOST.test(host) ? [`ws://${host}`, `wss://${host}`] : [];
}

/**
 * Sets the headers of a page that loads nothing from elsewhere and runs nothing inline, apart from the given
 * exceptions.
 */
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
    // A page's address can hold an invite code, so it must not leave the site. With no-referrer, some browsers would
    // send a null Origin.
    referrerPolicy: { policy: 'same-origin' },
    // A club's network uses plain HTTP, where these three headers break the page or cause a browser warning.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
