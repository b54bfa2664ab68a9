import {
  type ClientOptions,
  type FollowedTable,
  GaigelClient,
  type Move,
  type TableSettingsInput,
} from '@gaigel/client';
import WebSocket from 'ws';
import { botMove } from './company';
import { startTcpProxy } from './tcp-proxy';
import { until } from './until';

/** This socket masks its frames with zeros, so that a proxy can read what is sent. */
class ReadableSocket extends WebSocket {
  constructor(url: string, protocol: string) {
    super(url, protocol, { generateMask: (mask) => void mask.fill(0) });
  }
}

/** Gives a test file clients and proxies that are closed after each test. */
export function clientRig(suite: { url: string }) {
  const opened: { close(): void }[] = [];
  afterEach(() => opened.splice(0).forEach((thing) => thing.close()));

  function client(options: Partial<ClientOptions> = {}) {
    const made = new GaigelClient({ url: suite.url, webSocket: ReadableSocket, ...options });
    opened.push(made);
    return made;
  }

  async function guest(options: Partial<ClientOptions> = {}, name = 'Guest') {
    const made = client(options);
    const { token, player } = await made.account.createGuest(name);
    return Object.assign(made, { token, id: player.id });
  }

  async function proxy(url = suite.url) {
    const started = await startTcpProxy(Number(new URL(url).port));
    opened.push(started);
    return { ...started, url: `http://127.0.0.1:${started.address.port}` };
  }

  /**
   * Seats the clients at a new table in order, with house bots in the other seats, and starts it once all salts
   * are in.
   */
  async function seat(clients: GaigelClient[], settings: TableSettingsInput = {}) {
    const [host, ...others] = clients as [GaigelClient, ...GaigelClient[]];
    const { tableId } = await host.tables.create({
      settings: { showPoints: true, rules: { players: clients.length }, ...settings },
    });
    for (const other of others) await other.tables.join(tableId);
    for (let seat = clients.length; seat < (settings.rules?.players ?? 0); seat++)
      await host.tables.seatBot(tableId);
    const tables = await Promise.all(clients.map((each) => each.follow(tableId)));
    await until(() => tables.every(({ view }) => view.nextDeal!.saltGiven));
    await host.tables.start(tableId);
    await until(() => tables.every(({ view }) => view.phase !== 'seating'));
    return tables as [FollowedTable, FollowedTable, ...FollowedTable[]];
  }

  /**
   * Deals the first hand at a table for two, and waits for the salts of the second, so that no event is pending.
   * Seat 0 is on turn.
   */
  async function deal(first: GaigelClient, second: GaigelClient) {
    const tables = await seat([first, second]);
    await tables[0].cut(9);
    await until(() => tables.every(({ events }) => saltsFor(2, events) === 2));
    return tables;
  }

  return { client, guest, proxy, seat, deal };
}

function saltsFor(handNumber: number, events: FollowedTable['events']) {
  return events.filter((event) => event.__typename === 'SaltGiven' && event.handNumber === handNumber).length;
}

export const botMoveAt = ({ view }: FollowedTable) => botMove(view);

/** Cuts and moves for these seats, one step at a time, and by default as the club bot would. */
export async function playUntil(
  tables: FollowedTable[],
  isDone: () => unknown,
  moveAt: (table: FollowedTable) => Move | null | undefined = botMoveAt,
) {
  const mustCut = ({ view }: FollowedTable) => view.phase === 'cutting' && view.awaitedSeat === view.mySeat;
  for (;;) {
    const actor = await until(() =>
      isDone() ? 'nobody' : tables.find((each) => mustCut(each) || moveAt(each)),
    );
    if (actor === 'nobody') return;
    const { view } = actor;
    try {
      await actor.reach(await (mustCut(actor) ? actor.cut(17) : actor.move(moveAt(actor)!)));
    } catch (error: any) {
      if (!['STALE_MOVE', 'ILLEGAL_MOVE', 'WRONG_PHASE'].includes(error.code)) throw error;
      await actor.until((latest) => latest !== view);
    }
  }
}
