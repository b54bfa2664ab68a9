const SOCKET_PROTOCOLS: Record<string, string> = { http: 'ws', https: 'wss', ws: 'ws', wss: 'wss' };

/** Returns the socket's URL for a server's address, with or without `/graphql`, or null if that is no web address. */
export function socketUrlOf(address: string): string | null {
  let url: URL;
  try {
    url = new URL(address);
  } catch {
    return null;
  }
  const protocol = SOCKET_PROTOCOLS[url.protocol.slice(0, -1)];
  const base = url.pathname.replace(/\/+$/, '').replace(/\/graphql$/, '');
  return protocol === undefined ? null : `${protocol}://${url.host}${base}/graphql${url.search}`;
}

/** Returns the base URL of the same server's pages, with no slash at the end. */
export function siteUrlOf(socketUrl: string): string {
  const { protocol, host, pathname } = new URL(socketUrl);
  return `${protocol.replace('ws', 'http')}//${host}${pathname.replace(/\/graphql$/, '')}`;
}
