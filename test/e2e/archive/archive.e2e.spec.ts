import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import { createLogger } from '@gaigel/runtime';
import { openLog } from '@gaigel/deployment';
import { appendCommit } from '@gaigel/event-log';
import { PACK } from '@gaigel/rules';
import { readSettings } from '@gaigel/settings';
import { BOUNDS } from '../../../apps/server/src/transport/limits/bounds';
import { apiTest } from '../../support/api-test';
import { importCommit, mixedTables, tableOfFiveSevens } from '../../support/read-models/mixed-tables';
import { Caller } from '../../support/api';
import { askDuckDb } from '../../support/duckdb';
import { gaigelBytes, runGaigel } from '../../support/gaigel';
import { schemaFaults } from '../../support/json-schemas';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite();
const PUBLIC_HANDS = 28 + 1 + 110;
let ann: Caller;
let anybody: Caller;
let tables: ReturnType<typeof mixedTables>;

const linesOf = (text: string) => text.split('\n').slice(0, -1);
const recordsIn = (text: string) => linesOf(text).map((line) => JSON.parse(line));
const download = (query = '', init: RequestInit = {}) => fetch(`${suite.url}/export/hands?${query}`, init);
const rowsOf = async (query: string, caller?: Caller) =>
  recordsIn(
    await (await download(query, caller && { headers: { authorization: `Bearer ${caller.token}` } })).text(),
  );
const gaigelExport = (flags: string) =>
  runGaigel(['export', '--url', suite.url, ...flags.split(' ').filter(Boolean)]);
const firstHand = async (fields: string) =>
  (await anybody.query(`{ finishedHand(id: "four-hand-1") { ${fields} } }`)).finishedHand;

/** This table has more than a batch of hands, across a midnight in Germany. */
const longTable = () => tableOfFiveSevens('long', 'emil', 110, { startsAt: '2025-04-01T21:59:00Z' });

beforeAll(async () => {
  anybody = new Caller(suite.url);
  ann = await Caller.guest(suite.url, 'Annegret');
  tables = mixedTables(ann.id);
  const settings = readSettings({ ...suite.site.env, GAIGEL_LOG_LEVEL: 'silent' });
  const log = await openLog(settings, createLogger(settings));
  const streams = [...Object.values(tables), longTable()].map(({ commits }) => commits);
  await Promise.all(
    [[importCommit('brought')], ...streams].map(async (commits) => {
      for (const commit of commits) await appendCommit(log, commit);
    }),
  );
  await log.close();
  await until(async () => {
    const { finishedMatches } = await ann.query(
      '{ finishedMatches(playerId: "' + ann.id + '") { nodes { id } } }',
    );
    return (
      finishedMatches.nodes.length === 2 &&
      (await rowsOf('rows=matches')).length === 2 &&
      (await rowsOf('')).length === PUBLIC_HANDS
    );
  });
});

describe('a replay', () => {
  const STATE =
    'step at hands talon faceUpCard points trick { seat card faceDown } pastTricks { plays { card } }';

  it('shows at every step where each card lies, and ends with the stored count', async () => {
    const { states, state, stepCount } = await firstHand(`stepCount states { ${STATE} } state { ${STATE} }`);
    const { events, end } = tables.four.hands[0]!;
    expect(states.map(({ at }: any) => at)).toEqual(events.slice(1).map(({ at }) => at));
    expect(state).toEqual({ ...states.at(-1), step: stepCount, points: end.points });
    for (const { hands, talon, faceUpCard, trick, pastTricks } of states) {
      const played = [...trick, ...pastTricks.flatMap(({ plays }: any) => plays)].map(({ card }) => card);
      expect([...hands.flat(), ...talon, faceUpCard ?? [], ...played].flat().sort()).toEqual(PACK.toSorted());
    }
    expect(await firstHand(`cut: state(step: 1) { step } state(step: 9) { ${STATE} }`)).toEqual({
      cut: null,
      state: states[7],
    });
  });

  it.each([
    [0, 1],
    [1, 0],
    [2, 1],
    [3, 0],
  ])('shows seat %i its own cards and %i signal', async (seat, signals) => {
    const { events, states, open } = await firstHand(
      `events(seat: ${seat}) { __typename ... on CardsDealt { hands } } states(seat: ${seat}) { ${STATE} } open: states { step hands }`,
    );
    expect(events.filter(({ __typename }: any) => __typename === 'SignalSent')).toHaveLength(signals);
    expect(events[1].hands.map(Boolean)).toEqual([0, 1, 2, 3].map((each) => each === seat));
    expect(states).toHaveLength(events.length - 1);
    for (const { step, hands, talon, trick } of states) {
      expect(hands).toEqual(
        open[step - 2].hands.map((cards: string[], each: number) => (each === seat ? cards : null)),
      );
      expect(talon).toBeNull();
      for (const play of trick) expect(play.card === null).toBe(play.faceDown && play.seat !== seat);
    }
  });

  it.each(['state(step: 0) { step }', 'state(step: 999) { step }', 'events(seat: 4) { at }'])(
    'refuses %s',
    async (field) => {
      expect(await anybody.errorOf(`{ finishedHand(id: "four-hand-1") { ${field} } }`)).toBe('INVALID_INPUT');
    },
  );

  it('of a match has its own events and its hands in order', async () => {
    const { finishedMatch } = await anybody.query(`{ finishedMatch(id: "four-match") { outcome handCount
      events { __typename } hands(first: 2, after: "5") { nodes { number state { points } } pageInfo { hasNextPage } } } }`);
    expect(finishedMatch).toEqual({
      outcome: 'aborted',
      handCount: 8,
      events: ['MatchStarted', ...Array(8).fill('HandScored'), 'MatchEnded'].map((__typename) => ({
        __typename,
      })),
      hands: {
        nodes: [6, 7].map((number) => ({
          number,
          state: { points: tables.four.hands[number - 1]!.end.points },
        })),
        pageInfo: { hasNextPage: true },
      },
    });
    expect(await anybody.errorOf('{ finishedMatch(id: "secret-match") { id } }')).toBe('NOT_FOUND');
  });
});

describe('the explorer', () => {
  it("answers the manual's question, with examples that lead to their decisions", async () => {
    const question = /```graphql\n(.*?)```/s.exec(readFileSync('docs/analysts/explorer.md', 'utf8'))![1]!;
    expect((await anybody.post(question)).errors).toBeUndefined();

    const { decisionReport } =
      await ann.query(`{ decisionReport(kind: opening, filter: { players: 2, acesHeld: 1 }) {
      people { byCard { choice card examples { handId step seat } } } } }`);
    expect(decisionReport.people.byCard).not.toEqual([]);
    for (const { choice, card, examples } of decisionReport.people.byCard) {
      const [{ handId, step, seat }] = examples;
      const { finishedHand } = await anybody.query(`{ finishedHand(id: "${handId}") {
        decisions { step seat choice card acesHeld } events { cursor ... on CardPlayed { opening } } } }`);
      expect(finishedHand.decisions).toContainEqual({ step, seat, choice, card, acesHeld: 1 });
      expect(finishedHand.events).toContainEqual({ cursor: String(step), opening: choice });
    }
  });

  it.each([
    ['kind: cut, filter: { acesHeld: 0 }', 'The cutter decides before the deal'],
    ['kind: rob, filter: { trumpsHeld: 6 }', '"trumpsHeld" must be from 0 to 5'],
    ['kind: rob, filter: { players: 5 }', '"players" must be one of'],
  ])('refuses %s', async (args, message) => {
    const { errors } = await anybody.post(`{ decisionReport(${args}) { bots { occasions } } }`);
    expect(errors).toMatchObject([
      { message: expect.stringContaining(message), extensions: { code: 'INVALID_INPUT' } },
    ]);
  });
});

describe('an export', () => {
  it('is the same from the command and from the route, and can be checked and verified', async () => {
    const { stdout } = await gaigelExport('');
    expect(stdout).toBe(await (await download()).text());
    expect(new Set(recordsIn(stdout).map(({ id }) => id)).size).toBe(PUBLIC_HANDS);
    expect(stdout).not.toContain('Annegret');

    // The long table's decks are stacked.
    const input = await (await download('until=2025-04-01')).text();
    expect(await runGaigel(['check', '--json', '-'], { input })).toMatchObject({ code: 0 });
    expect(await runGaigel(['verify', '-'], { input })).toMatchObject({
      code: 0,
      stdout: 'Deals verified: 28 of 28.\nImported hands, which have no proof: 1.\n',
    });
  });

  it('says when a hand was played, and by whom', async () => {
    const [{ cursor, ...record }] = recordsIn(await (await download('match=four-match')).text());
    expect(record).toEqual((await firstHand('record')).record);
    expect(record).toMatchObject({
      endedAt: tables.four.hands[0]!.events.at(-1)!.at,
      matchId: 'four-match',
      imported: false,
      rulesRevision: expect.any(Number),
      playerIds: [ann.id, 'bob', 'cem', 'dora'],
    });
    expect(new Set(record.standInMoves.map((index: number) => record.moves[index][0]))).toEqual(
      new Set(['1']),
    );
    expect(linesOf(await (await download(`match=four-match&after=${cursor}`)).text())).toHaveLength(7);
  });

  it('finds what a search finds', async () => {
    const { finishedHands } =
      await anybody.query(`{ finishedHands(playerId: "cem", filter: { partnerId: "${ann.id}",
      players: 4, from: "2025-03-01T00:00:00Z", options: { geElfen: true }, gigackel: false }) { nodes { id } } }`);
    const { stdout } = await gaigelExport(
      `--player cem --partner=${ann.id} --players 4 --from 2025-03-01 --option geElfen=TRUE --no-gigackel`,
    );
    expect(finishedHands.nodes.length).toBeGreaterThan(0);
    expect(recordsIn(stdout).map(({ id }) => ({ id }))).toEqual(finishedHands.nodes.reverse());
  });

  it("has the private hands of a token's player", async () => {
    const { stdout } = await gaigelExport(`--token ${ann.token}`);
    expect(linesOf(stdout)).toHaveLength(PUBLIC_HANDS + 4);
    const stranger = await Caller.guest(suite.url);
    const told = await download('', { headers: { authorization: `Bearer ${stranger.token}` } });
    expect(await told.text()).not.toContain('secret');
    expect((await download('', { headers: { authorization: 'Bearer wrong' } })).status).toBe(401);
  });

  it('has a header and a row for each hand as CSV', async () => {
    const [header, ...rows] = linesOf((await gaigelExport('--format csv --preset preisgaigel')).stdout);
    const cells = rows[0]!.replace(/".*"/, 'moves').split(',');
    const { end } = tables.three.hands[0]!;
    expect(rows).toHaveLength(6);
    expect(Object.fromEntries(header!.split(',').map((name, index) => [name, cells[index]]))).toMatchObject({
      id: 'three-hand-1',
      imported: 'false',
      player1: 'bob',
      player3: '',
      points2: String(end.points[2]),
      cursor: expect.stringMatching(/^x[\w-]+$/),
    });
  });

  it('is whole in every form after a download broke off', async () => {
    // The downloads run side by side, since the command waits before it tries again.
    const forms = [
      ['format=jsonl', 'cut'],
      ['format=csv', 'cut'],
      ['rows=moves&format=jsonl', 'cut'],
      ['rows=seats&format=csv&separator=semicolon', 'cut'],
      ['rows=matches&format=parquet', 'ended'],
    ];
    await Promise.all(
      forms.map(async ([query, ending]) => {
        let requests = 0;
        let whole: Buffer | undefined;
        const flaky = createServer(async (request, response) => {
          const answer = await fetch(suite.url + request.url!);
          const bytes = Buffer.from(await answer.arrayBuffer());
          const part = bytes.subarray(0, bytes.length / 2);
          whole ??= bytes;
          response.setHeader('content-type', answer.headers.get('content-type')!);
          if (requests++ > 0) response.end(bytes);
          else if (ending === 'ended') response.end(part);
          else response.write(part, () => response.socket!.end());
        });
        await once(flaky.listen(0, '127.0.0.1'), 'listening');
        const url = `http://127.0.0.1:${(flaky.address() as AddressInfo).port}`;
        const flags = query!.split('&').map((flag) => `--${flag}`);
        const output = await gaigelBytes(['export', '--url', url, ...flags]).finally(() => flaky.close());
        const isWhole = output.equals(whole!);
        expect({ query, requests, isWhole }).toEqual({ query, requests: 2, isWhole: true });
      }),
    );
  });

  it.each(['hands', 'moves', 'seats', 'matches'])(
    'of %s fits its published schema, and goes on from a cursor',
    async (rows) => {
      const all = await rowsOf(`rows=${rows}`, ann);
      expect(schemaFaults(rows, all)).toEqual([]);
      const served = await fetch(`${suite.url}/export/schemas/${rows}.json`);
      expect(await served.json()).toEqual(
        JSON.parse(readFileSync(`docs/reference/schemas/${rows}.json`, 'utf8')),
      );

      const last = all.findIndex(({ cursor }) => cursor !== null);
      expect(await rowsOf(`rows=${rows}&after=${all[last].cursor}`, ann)).toEqual(all.slice(last + 1));
      expect(JSON.stringify(all)).toContain('secret');
      expect(await (await download(`rows=${rows}`)).text()).not.toContain('secret');
    },
  );

  it("of seats has the replay's signals, and the cards of stand-ins", async () => {
    const seats = (await rowsOf('rows=seats&match=four-match')).slice(0, 4);
    expect(seats.map(({ signals }) => signals)).toEqual([1, 0, 0, 0]);
    // Seat 1 opened, and then went away.
    expect(seats.map(({ standInCards }) => standInCards)).toEqual([0, seats[1].cardsPlayed - 1, 0, 0]);
  });

  it("gives DuckDB the API's figures for the manual's questions", async () => {
    const files: Record<string, Uint8Array> = {};
    for (const rows of ['hands', 'moves', 'seats', 'matches'])
      files[`${rows}.parquet`] = Buffer.from(
        await (await download(`rows=${rows}&format=parquet`)).arrayBuffer(),
      );
    const manual = [...readFileSync('docs/analysts/analytics.md', 'utf8').matchAll(/```sql\n(.*?)```/gs)].map(
      ([, sql]) => sql!,
    );
    expect(manual).toHaveLength(4);
    const [openings, trumps, days, cursor, thinking, matches] = await askDuckDb(
      files,
      ...manual,
      `SELECT players::TEXT, count(*), avg(thinkingSeconds) FROM 'moves.parquet'
        WHERE card IS NOT NULL AND seatKind <> 'houseBot' AND NOT standIn AND NOT imported GROUP BY 1 ORDER BY 1`,
      "SELECT id, outcome, handCount, endedAt FROM 'matches.parquet' ORDER BY endedAt DESC",
    );
    const FIGURES = '{ key estimate { count value } }';
    const api = await anybody.query(`{
      openings: insights(metric: openingWinRate, by: opening) ${FIGURES}
      trumps: insights(metric: winRate, by: trumpsDealt, filter: { players: 2 }) ${FIGURES}
      days: insights(metric: gigackelHands, by: day, filter: { timeZone: "Europe/Berlin" }) ${FIGURES}
      thinking: insights(metric: thinkingSeconds, by: tableSize) ${FIGURES}
      finishedMatches { nodes { id outcome handCount endedAt } }
    }`);
    for (const [name, rows] of Object.entries({ openings, trumps, days, thinking })) {
      const figures = api[name].filter(({ estimate }: any) => estimate.count > 0);
      expect(figures.length).toBeGreaterThan(1);
      expect(rows!.map(Object.values).map(([key, ...rest]) => [String(key), ...rest])).toEqual(
        figures.map(({ key, estimate }: any) => [key, estimate.count, expect.closeTo(estimate.value, 6)]),
      );
    }
    expect(matches).toEqual(api.finishedMatches.nodes);
    expect(cursor).toEqual([{ cursor: (await rowsOf('')).at(-1).cursor }]);
  });

  it.each([
    ['trumps=X', 400, 'must be one of E, B, H, S'],
    ['from=2025-02-30', 400, 'must be a day'],
    ['playr=ann', 400, 'no filter or rule option "playr"'],
    ['player=ann&player=bob', 400, 'more than once'],
    ['partner=ann', 400, 'needs a player'],
    ['rows=tricks', 400, 'must be one of hands, moves, seats, matches'],
    ['separator=semicolon', 400, 'Only CSV has a separator'],
    ['format=csv&separator=tab', 400, 'must be one of comma, semicolon'],
    ['outcome=aborted', 400, '"rows" must be matches'],
    ['rows=matches&format=parquet&visibility=private', 401, 'only with a token'],
    ['after=nonsense', 400, 'not the cursor'],
    ['visibility=private', 401, 'only with a token'],
  ])('refuses %s', async (query, status, words) => {
    const response = await download(query);
    expect([response.status, await response.json()]).toMatchObject([
      status,
      { errors: [{ message: expect.stringContaining(words) }] },
    ]);
  });

  apiTest('is one of a few at once, and makes room whether it ends or its client hangs up', async () => {
    // Requests that are sent in one piece are all under way before the first is answered.
    const askAtOnce = (count: number) => {
      const { host, port } = new URL(suite.url);
      const request = (last: boolean) =>
        `GET /export/hands HTTP/1.1\r\nHost: ${host}\r\nConnection: ${last ? 'close' : 'keep-alive'}\r\n\r\n`;
      const socket = connect(Number(port), '127.0.0.1');
      socket.write(request(false).repeat(count - 1) + request(true));
      return socket;
    };
    const statusesOf = async (count: number) =>
      [...(await textOf(askAtOnce(count))).matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, status]) => status);
    const most = BOUNDS.downloadsPerAddress;
    expect(await statusesOf(most + 1)).toEqual([...Array(most).fill('200'), '429']);

    const impatient = askAtOnce(most);
    await once(impatient, 'readable');
    impatient.destroy();
    await until(async () => (await statusesOf(most)).every((status) => status === '200'));
  });

  apiTest('refuses a foreign page, and tells a refusal in one line', async () => {
    expect((await download('', { headers: { origin: 'https://elsewhere.example' } })).status).toBe(403);
    expect(await gaigelExport('--players 5')).toEqual({
      code: 1,
      stdout: '',
      stderr: 'error: "players" must be one of 2, 3, 4, 6.\n',
    });
  });
});
