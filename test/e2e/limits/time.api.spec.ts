import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { EVENTS_PER_UPDATE } from '@gaigel/table';
import { BOUNDS } from '../../../apps/server/src/transport/limits/bounds';
import { Caller } from '../../support/api';
import { Company } from '../../support/company';
import { withPosix } from '../../support/posix';
import { childrenOf } from '../../support/processes';
import { RawSocket } from '../../support/raw-socket';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { clientRig } from '../../support/client-rig';
import { codeOf, DEFAULT_RATES, post, statusOf, times } from '../../support/raw-requests';

const HANDS = 20;

// The test plays a trusted proxy, and so can speak for any number of addresses.
const suite = serverForSuite({ GAIGEL_TRUSTED_PROXIES: 'loopback' });
const rig = clientRig(suite);
const opened: { close(): unknown }[] = [];
afterEach(() => Promise.all(opened.splice(0).map((thing) => thing.close())));

const STATES = `nodes { ${times(20, (index) => `a${index}: states { step at hands }`)} }`;
const REPLAYS = `{ finishedHands(first: ${HANDS}) { ${STATES} } }`;
/** This query would take minutes, since it waits for the missing hand again and again. */
const ENDLESS = `{ ${times(100, (index) => `a${index}: finishedHands(waitFor: "none", first: 1) { __typename }`)} }`;

async function botTable(host: Caller, hands = HANDS) {
  const settings = { rules: { autoAus: true }, format: { hands } };
  const { tableId } = await host.must('createTable', { settings, sit: false });
  await host.query(
    `mutation { ${times(4, (index) => `a${index}: seatBot(tableId: "${tableId}", level: random) { __typename }`)} }`,
  );
  return tableId as string;
}

const hasEnded = (tableId: string) =>
  until(async () => (await new Caller(suite.url).table(tableId, 'phase')).phase === 'ended');

function sendWithoutWaiting({ url, token }: Caller, query: string) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  return request(`${url}/graphql`, { method: 'POST', headers })
    .on('error', () => undefined)
    .end(JSON.stringify({ query }));
}

let long: { tableId: string; start: string; matchId: string };
beforeAll(async () => {
  const host = await Caller.guest(suite.url);
  const tableId = await botTable(host);
  const start = (await host.table(tableId, 'cursor')).cursor;
  await host.must('startTable', { tableId });
  await hasEnded(tableId);
  const { matchId } = await until(async () => {
    const { finishedHands } = await host.query(`{ finishedHands(first: ${HANDS}) { nodes { matchId } } }`);
    return finishedHands.nodes[HANDS - 1];
  });
  long = { tableId, start, matchId };
});

describe('a long resume', () => {
  it('comes in bounded pieces, each of which can be resumed from', async () => {
    const resume = async (after: string) => {
      const feed = new Caller(suite.url).subscribe(
        `subscription { tableUpdates(tableId: "${long.tableId}", after: "${after}") { hasMore cursor events { cursor } table { cursor phase } } }`,
      );
      opened.push(feed);
      await until(() => feed.results.at(-1)?.hasMore === false);
      return feed.results;
    };
    const countsIn = (updates: any[]) =>
      updates.flatMap(({ events }) => events.map(({ cursor }: any) => Number(cursor.split('.')[1])));
    const updates = await resume(long.start);
    const counts = countsIn(updates);

    expect(updates.length).toBeGreaterThan(3);
    expect(counts).toEqual(counts.map((_, index) => Number(long.start.split('.')[1]) + 1 + index));
    for (const { events, cursor, table, hasMore } of updates) {
      expect(events.length).toBeLessThanOrEqual(EVENTS_PER_UPDATE);
      expect([table.cursor, events.at(-1).cursor, table.phase === 'ended']).toEqual([
        cursor,
        cursor,
        !hasMore,
      ]);
    }
    expect(countsIn(await resume(updates[1].cursor))).toEqual(countsIn(updates.slice(2)));
  });

  it("reaches the client's listeners as one update", async () => {
    const host = await Caller.guest(suite.url);
    const tableId = await botTable(host, HANDS / 2);
    const proxy = await rig.proxy();
    const table = await rig.client({ url: proxy.url }).follow(tableId);
    const updates: { count: number; phase: string }[] = [];
    table.onUpdate(({ events, view }) => updates.push({ count: events.length, phase: view.phase }));

    proxy.faults.network = 'refused';
    proxy.cutAll();
    await host.must('startTable', { tableId });
    await hasEnded(tableId);
    proxy.faults.network = 'up';
    await table.until(({ phase }) => phase === 'ended');
    expect(updates).toEqual([{ count: table.events.length, phase: 'ended' }]);
    expect(table.events.length).toBeGreaterThan(EVENTS_PER_UPDATE);
    expect(table.view).toEqual(await rig.client().tables.view(tableId));
  });
});

it('sends a large answer whole on both transports, also among other messages', async () => {
  const socket = await RawSocket.connect(suite.url);
  opened.push(socket);
  // The query names a match, so that its answer stays the same while other hands reach the archive.
  const query = `{ finishedHands(matchId: "${long.matchId}", first: ${HANDS}) { ${STATES} } }`;
  const ids = [socket.start(query), socket.start(query)];
  let small = 0;
  for (; !ids.every((id) => socket.messages.some((message) => message.id === id)); small++)
    expect(await socket.ask('{ __typename }')).toEqual({ data: { __typename: 'Query' } });

  const overHttp = JSON.stringify(await new Caller(suite.url).post(query));
  expect(overHttp.length).toBeGreaterThan(1_000_000);
  for (const id of ids) expect(JSON.stringify(await socket.answerTo(id)) === overHttp).toBe(true);
  // If large answers were not sent in slices, the first small query would have been answered after both.
  expect(small).toBeGreaterThan(1);
});

it('drops the work of a caller who has hung up', async () => {
  const { requests } = await statusOf(suite.url);
  const guest = await Caller.guest(suite.url);
  const sent = Array.from({ length: BOUNDS.expensivePerCaller }, () => sendWithoutWaiting(guest, ENDLESS));
  await until(async () => (await statusOf(suite.url)).requests === requests + sent.length);

  for (const each of sent) each.destroy();
  // This query needs one of the places that the abandoned ones held.
  expect(
    await Promise.race([guest.errorOf(REPLAYS), once(AbortSignal.timeout(60_000), 'abort')]),
  ).toBeUndefined();
  expect(suite.server.complaints).toEqual([]);
});

it('counts a request that waits in line, also after its caller has hung up', async () => {
  const guest = await Caller.guest(suite.url);
  const { requests } = await statusOf(suite.url);
  const holds = (count: number) =>
    until(async () => (await statusOf(suite.url)).requests === requests + count);
  const socket = await RawSocket.connect(suite.url, guest);
  for (let place = 0; place < BOUNDS.expensivePerCaller; place++) socket.start(ENDLESS);
  await holds(BOUNDS.expensivePerCaller);
  const waiting = sendWithoutWaiting(guest, ENDLESS);
  await holds(BOUNDS.expensivePerCaller + 1);
  // By the time that this is answered, the one before it has come as far as the line.
  await guest.query('{ finishedHands { nodes { id } } }');

  waiting.destroy();
  await guest.query('{ finishedHands { nodes { id } } }');
  expect((await statusOf(suite.url)).requests).toBe(requests + BOUNDS.expensivePerCaller + 1);
  await socket.close();
  await holds(0);
});

it('closes a connection that sends too many requests without waiting for their answers', async () => {
  const answersTo = async (count: number) => {
    const connection = connect({ host: '127.0.0.1', port: Number(new URL(suite.url).port) }).on(
      'error',
      () => undefined,
    );
    const line = 'GET /healthz HTTP/1.1\r\nHost: a\r\n';
    let text = '';
    connection.on('data', (chunk) => (text += String(chunk)));
    connection.write(`${`${line}\r\n`.repeat(count - 1)}${line}Connection: close\r\n\r\n`);
    await new Promise((resolve) => connection.once('close', resolve));
    return text.split('200 OK').length - 1;
  };
  expect(await answersTo(BOUNDS.requestsPerConnection)).toBe(BOUNDS.requestsPerConnection);
  expect(await answersTo(BOUNDS.requestsPerConnection + 1)).toBe(0);
});

it("bounds a caller's queue, and serves others at the same address meanwhile", async () => {
  const [greedy, other] = [await Caller.guest(suite.url), await Caller.guest(suite.url)];
  for (let count = 0; count < BOUNDS.requestsPerPlayer; count += BOUNDS.operationsPerSocket) {
    const socket = await RawSocket.connect(suite.url, greedy);
    opened.push(socket);
    for (let each = 0; each < BOUNDS.operationsPerSocket; each++) socket.start(ENDLESS);
  }
  await until(async () => (await statusOf(suite.url)).requests > BOUNDS.requestsPerPlayer);

  expect((await greedy.post('{ __typename }')).errors![0].extensions).toEqual({
    code: 'RATE_LIMITED',
    retryAfterMs: expect.any(Number),
  });
  expect(await other.errorOf(REPLAYS)).toBeUndefined();
});

withPosix('starts its reader again after a crash, and leaves none behind when it is killed', async () => {
  const [crashed] = childrenOf(suite.server.pid);
  process.kill(crashed!, 'SIGKILL');
  await until(
    async () => (await new Caller(suite.url).errorOf('{ finishedHands { nodes { id } } }')) === undefined,
  );
  expect(childrenOf(suite.server.pid).map((pid) => pid === crashed)).toEqual([false]);

  // The reader shares the server's standard error, so this also waits for its end.
  expect(await suite.server.stop('SIGKILL')).toMatchObject({ code: null });
});

describe('past their allowance of time', () => {
  let url: string;
  let company: Company;
  const from = (address: string) => ({ 'x-forwarded-for': address });
  const spend = (headers: Record<string, string>) =>
    until(async () => {
      await post(url, REPLAYS, headers);
      const answer = await post(url, '{ __typename }', headers);
      return answer.errors && answer;
    });

  beforeAll(async () => {
    await suite.server.stop();
    // The allowance is never refilled within the test, and is far more than the light requests here can use.
    ({ url } = await suite.site.startServer({ ...DEFAULT_RATES, GAIGEL_RATE_WORK: '2000/86400' }));
    company = await Company.deal(url, { rules: { players: 2 } });
  });

  it('a caller is told when to come back, and nobody else is refused', async () => {
    const headers = from('192.0.2.1');
    const refused = await spend(headers);
    const extensions = { code: 'RATE_LIMITED', retryAfterMs: expect.any(Number) };
    expect(refused).toMatchObject({ status: 429, errors: [{ extensions }] });
    expect(Number(refused!.headers.get('retry-after'))).toBe(
      Math.ceil(refused!.errors![0].extensions.retryAfterMs / 1000),
    );
    expect((await fetch(`${url}/export/hands`, { headers })).status).toBe(429);
    const socket = await RawSocket.connect(url, { headers });
    opened.push(socket);
    expect(await socket.ask('subscription { liveTotals { hands } }')).toMatchObject({
      errors: [{ extensions }],
    });

    const signUp = await post(
      url,
      'mutation { createGuest(name: "A") { ... on SignedIn { token } } }',
      headers,
    );
    for (const others of [
      from('192.0.2.2'),
      { ...headers, authorization: `Bearer ${signUp.data.createGuest.token}` },
    ])
      expect(codeOf(await post(url, '{ finishedHands { nodes { id } } }', others))).toBeUndefined();
  });

  it('a player still moves, and sees the table move', async () => {
    const { host, tableId } = company;
    const feed = host.follow(tableId);
    opened.push(feed);
    const { table } = await until(() => feed.results[0]);
    await spend({ authorization: `Bearer ${host.token}` });

    const { verb, card } = table.hand.legalMoves.find(({ card }: any) => card);
    const { cursor } = await host.move(table, { [verb]: card });
    expect(await feed.reaches(cursor)).toBe(true);
  });
});
