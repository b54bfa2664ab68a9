import { setTimeout as sleep } from 'node:timers/promises';
import { Caller } from '../../../../../test/support/api';
import { type Contender, eachAtOnce, openMany } from '../contender';
import type { Scope } from '../scope';
import type { ServerProcess } from '../server-process';
import { GaigelTable } from './table';

const HANDS_PER_QUERY = 50;
const ASK_EVERY_MS = 50;
const STARTED_AT_ONCE = 50;

export async function awaitArchive(url: string, wanted: string[]) {
  const handIds = [...wanted];
  while (handIds.length > 0) {
    const ids = handIds.splice(0, HANDS_PER_QUERY);
    // The ids go in variables, or the server would keep a parsed document for each query.
    const variables = Object.fromEntries(ids.map((id, index) => [`hand${index}`, id]));
    const names = Object.keys(variables);
    const fields = names.map((name) => `${name}: finishedHand(id: $${name}) { id }`);
    const query = `query (${names.map((name) => `$${name}: ID!`).join(' ')}) { ${fields.join(' ')} }`;
    for (let code; (code = await new Caller(url).errorOf(query, variables)); await sleep(ASK_EVERY_MS)) {
      if (code !== 'NOT_FOUND') throw new Error(`The archive answered ${code}.`);
    }
  }
}

/** A table's hands are projected in order, so its last one stands for all. */
function takeLastHands(tables: GaigelTable[]) {
  const handIds = tables.flatMap(({ lastHands }) => [...lastHands.values()]);
  for (const { lastHands } of tables) lastHands.clear();
  return handIds;
}

export async function seatGuests(
  scope: Scope,
  server: ServerProcess,
  tableCount: number,
  settings?: object,
): Promise<Contender<GaigelTable>> {
  const tables = await openMany(scope, tableCount, () => GaigelTable.connect(server.url, settings));
  // The server rests between other requests once people play, so all guests sign up before the first sits down.
  await eachAtOnce(tables, STARTED_AT_ONCE, (table) => table.startMatch());
  return {
    tables,
    pids: { server: server.pid },
    catchUp: () => awaitArchive(server.url, takeLastHands(tables)),
  };
}
