// Referees the hands of a server with the package's rules, and asks for them with its client.
import { type ClientOptions, GaigelClient } from 'gaigel/client';
import { parseHandRecord, refereeRecord, viewHand } from 'gaigel/rules';

/** In a browser, leave `webSocket` out. */
export async function refereeAll(options: ClientOptions): Promise<string[]> {
  const client = new GaigelClient(options);
  const verdicts: string[] = [];
  for await (const json of client.archive.records()) {
    const record = parseHandRecord(json);
    if (!record.ok) throw new Error(record.message);
    const { result, points } = viewHand(refereeRecord(record).hand, 'open');
    verdicts.push(`${result?.reason}, ${points?.join(':')}`);
  }
  client.close();
  return verdicts;
}
