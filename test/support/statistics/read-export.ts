import { matchOf, seatsOf } from './recount';

/** Returns all public hands and matches, and with a token its player's private ones. */
export async function readExport(url: string, token?: string) {
  const read = async (query: string) => {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(`${url}/export/hands${query}`, { headers });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  };
  return { seats: (await read('')).flatMap(seatsOf), matches: (await read('?rows=matches')).map(matchOf) };
}
