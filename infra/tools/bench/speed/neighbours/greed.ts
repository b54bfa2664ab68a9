// This file says what each greedy neighbour does. Each runs in a process of its own, from the same address as the
// hall.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { RECORDS_PER_REQUEST } from '@gaigel/imports';
import { recordOf } from '@gaigel/rules';
import { times } from '../../../../../test/support/raw-requests';
import { playAtRandom, randomDeal, seededRandom } from '../../../../../test/support/rules/random-hands';
import { Caller } from '../../../../../test/support/api';
import { greedyDocuments } from './greedy-documents';
import { RawSocket } from '../../../../../test/support/raw-socket';
import { SUBSCRIPTIONS } from '../gaigel/documents';
import { asking, count, fetchHead, followOnce, type Greed, repeat, send, socketOf } from './calls';
import { openBotTable, type Stage } from './stage';

/** Runs the tables until the neighbour is stopped. Each hand that they finish counts as served. */
async function withBotTables(greed: Greed, perHost: number, during: (ids: string[]) => Promise<unknown>) {
  const { url, tokens } = greed.stage;
  const tables: { host: Caller; id: string }[] = [];
  for (const host of tokens.map((token) => new Caller(url, token))) {
    for (let index = 0; index < perHost; index++)
      tables.push({ host, ...(await openBotTable(host, index % 4 === 3 ? 'expert' : 'club')) });
  }
  await during(tables.map(({ id }) => id));
  for (const { host, id } of tables) {
    greed.tally.served += ((await host.table(id, 'hand { number }')).hand?.number ?? 1) - 1;
    await host.send('closeTable', { tableId: id });
  }
}

function untilStopped(greed: Greed) {
  greed.begin();
  greed.covered();
  return once(greed.stopped, 'abort');
}

const resume = ({ longTable: { id, start } }: Stage) =>
  `subscription { tableUpdates(tableId: "${id}", after: "${start}") { hasMore events { ${times(90, (index) => `a${index}: at`)} } } }`;
const REPLAYS = `{ finishedHands(first: 100) { nodes { ${times(11, (index) => `a${index}: states { step }`)} } } }`;

export const NEIGHBOURS = {
  resumes(greed: Greed) {
    greed.covered();
    return repeat(greed, 5, async (token) =>
      count(greed, await followOnce(greed, token, resume(greed.stage))),
    );
  },

  replays: asking(4, () => [REPLAYS]),

  searches: asking(50, () => [
    '{ finishedHands(first: 100) { nodes { id points occupants { player { name } } } } }',
    '{ finishedHands(first: 100, filter: {gigackel: true, robbed: true, trumps: H}) { nodes { id } } }',
    '{ finishedHands(first: 100) { nodes { record } } }',
  ]),

  statistics: asking(4, ({ playerId }) => [
    '{ insights(metric: winRate, by: opening, filter: {trumps: H, players: 4}) { key hands } }',
    '{ serverReport(filter: {position: 1, from: "2024-01-02T03:00:00Z"}) { hands matches activity { players } } }',
    `{ playerReport(playerId: "${playerId}", filter: {trumps: E}) { streaks(latest: 100000) { __typename } partners { hands } } }`,
  ]),

  exports(greed: Greed) {
    let asked = 0;
    return repeat(greed, 4, async (token) => {
      await count(
        greed,
        await fetchHead(greed.stage, token, `/export/hands?format=${asked++ % 2 ? 'csv' : 'jsonl'}`),
      );
      if (greed.tally.served > 0) greed.covered();
    });
  },

  imports(greed: Greed) {
    let seed = 1_000_000;
    const newRecord = () => recordOf(playAtRandom(randomDeal({}, seededRandom(++seed)), seed).events);
    const query =
      'mutation ($records: [HandRecord!]!) { importHands(records: $records) { ... on Failure { code } } }';
    greed.covered();
    return repeat(greed, 2, async (token) => {
      const records = Array.from({ length: RECORDS_PER_REQUEST }, newRecord);
      const importer = token ?? greed.stage.tokens[0];
      await count(
        greed,
        await fetchHead(greed.stage, importer, '/graphql', { query, variables: { records } }),
      );
    });
  },

  /** Each request that this neighbour has sent counts as served, since it never reads an answer. */
  'never-reads'(greed: Greed) {
    const { stage } = greed;
    greed.covered();
    return repeat(greed, 2, async (token) => {
      const socket = await RawSocket.connect(stage.url, { token });
      socket.ws.pause();
      for (const query of [
        resume(stage),
        REPLAYS,
        ...Array(50).fill('{ __schema { types { fields { description } } } }'),
      ])
        socket.start(query);
      const downloads = [
        send(stage, token, '/export/hands'),
        send(stage, token, '/graphql', { query: REPLAYS }),
      ];
      for (const download of downloads) download.on('response', () => undefined).on('error', () => undefined);
      greed.tally.served++;
      await sleep(5000);
      socket.ws.terminate();
      for (const download of downloads) download.destroy();
    });
  },

  /** This neighbour sends wrong passwords for unknown names, which the server hashes all the same. */
  'sign-ins'(greed: Greed) {
    let asked = 0;
    greed.covered();
    return repeat(greed, 30, async () => {
      const query = `mutation { signIn(name: "Nobody ${asked++}", password: "not the password") { ... on TryAgain { code } } }`;
      await count(greed, await fetchHead(greed.stage, undefined, '/graphql', { query }));
    });
  },

  /** Each document is as large as the limits allow, and is new to the server. */
  'new-documents'(greed: Greed) {
    let asked = 0;
    const shapes = [
      `{ presets { ${'name '.repeat(140)} } }`,
      `{ ${times(100, (index) => `a${index}: __type(name: "Table") { ...T }`)} } fragment T on __Type { ${times(5, () => 'name kind description')} }`,
      `{ ${times(100, (index) => `a${index}: rules(input: {players: 4, preset: standard, autoAus: true}) { preset options { players autoAus } ... on Rules { ... { __typename } } }`)} }`,
    ];
    greed.covered();
    return repeat(greed, 10, async (token) => {
      const query = `${shapes[asked % shapes.length]} # ${asked++}`;
      await count(greed, await fetchHead(greed.stage, token, '/graphql', { query }), true);
    });
  },

  /**
   * This neighbour sends every generated document at least once. Some ask for what is not there, such as a
   * ticket, and are refused.
   */
  generated(greed: Greed) {
    const { stage } = greed;
    const { longTable, playerId, handId, matchId, tournamentId } = stage;
    const documents = greedyDocuments(
      {
        ...{ playerId, handId, tournamentId, tableId: longTable.id, seat: 0, step: 5 },
        ...{ 'table.id': longTable.id, 'player.id': playerId, 'tournament.id': tournamentId },
        ...{ 'finishedHand.id': handId, 'finishedMatch.id': matchId, 'tableUpdates.after': longTable.start },
      },
      ['me', 'myData', 'myTables', 'currentTournaments', 'pastTournaments', 'players'],
    );
    const waiting = [...documents];
    const done = new Set<object>();
    return repeat(greed, 1, async (token) => {
      const document = waiting.shift()!;
      const { query } = document;
      const head = await (query.startsWith('query')
        ? fetchHead(stage, token, '/graphql', { query })
        : followOnce(greed, token, query));
      if (head.includes("server's time")) waiting.unshift(document);
      else if (waiting.push(document) && done.add(document).size === documents.length) greed.covered();
      await count(greed, head, true);
    });
  },

  'bot-tables': (greed: Greed) => withBotTables(greed, 16, () => untilStopped(greed)),

  /** Half of the subscriptions watch the hall, and the others a few tables of bots that never pause. */
  subscriptions: (greed: Greed) =>
    withBotTables(greed, 1, async (botTableIds) => {
      const { stage } = greed;
      const sockets: RawSocket[] = [];
      for (const token of [...Array(20).fill(undefined), ...stage.tokens]) {
        const socket = await socketOf(stage, token, (head) => void count(greed, head, true));
        for (let index = 0; index < 100; index++) {
          const ids = index % 2 ? botTableIds : stage.hallTableIds;
          // Each socket has a document of its own, so that few results can be shared.
          const query = `${SUBSCRIPTIONS.wholeView} # ${sockets.length}`;
          socket.start(query, { tableId: ids[(sockets.length * 50 + (index >> 1)) % ids.length] });
        }
        sockets.push(socket);
      }
      await untilStopped(greed);
      for (const { ws } of sockets) ws.terminate();
    }),

  /** A new guest opens a table, chats and erases the account. It comes last, since it uses up the address's sign-ups. */
  erasures(greed: Greed) {
    const { url } = greed.stage;
    greed.covered();
    return repeat(greed, 1, async () => {
      const { createGuest } = await new Caller(url).query(
        'mutation { createGuest(name: "Guest") { ... on SignedIn { token } ... on Failure { code } } }',
      );
      if (!createGuest.token) return count(greed, JSON.stringify(createGuest));
      const guest = new Caller(url, createGuest.token);
      const { tableId } = await guest.must('createTable', { name: 'Soon gone' });
      await guest.must('chat', { tableId, text: 'Ade' });
      const query = 'mutation { eraseAccount { __typename ... on Failure { code } } }';
      await count(greed, await fetchHead(greed.stage, guest.token, '/graphql', { query }));
    });
  },
} satisfies Record<string, (greed: Greed) => Promise<unknown>>;

export type NeighbourName = keyof typeof NEIGHBOURS;
