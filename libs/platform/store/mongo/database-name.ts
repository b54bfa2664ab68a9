const DEFAULT_DATABASE = 'gaigel';

/** The name of the public database. The private one has `_private` added. */
export function databaseNameOf(url: string): string {
  // `URL` cannot parse a list of hosts, and the driver hides whether its default, "test", was asked for.
  const path = /^[^/]*\/\/[^/?]*\/([^?]+)/.exec(url)?.[1];
  return path === undefined ? DEFAULT_DATABASE : decodeURIComponent(path);
}
