import { randomUUID } from 'node:crypto';
import { RUNS_BEFORE_COMPILING } from '../../apps/server/src/execution/runner';
import { freePort } from '../../infra/services/ports';
import { Caller, FAILURE, moveInput, TABLE } from '../support/api';
import { botMove, Company } from '../support/company';
import { scrapeMetrics } from '../support/metrics';
import { RawSocket } from '../support/raw-socket';
import { everyFieldBelow, schema } from '../support/schema-walk';
import { freshSite } from '../support/server';
import { until } from '../support/until';

const site = freshSite();
const opened: { close(): unknown }[] = [];
let url: string;
let metricsUrl: string;

beforeAll(async () => {
  const port = await freePort();
  metricsUrl = `http://127.0.0.1:${port}/metrics`;
  ({ url } = await site.startServer({ GAIGEL_METRICS_PORT: String(port) }));
});
afterEach(() => Promise.all(opened.splice(0).map((thing) => thing.close())));
afterAll(() => site.cleanUp());

async function counts() {
  const metrics = await scrapeMetrics(metricsUrl);
  return {
    compiled: metrics['gaigel_socket_executions_total{how="compiled"}']!,
    executed: metrics['gaigel_subscription_results_total{how="executed"}']!,
    shared: metrics['gaigel_subscription_results_total{how="shared"}']!,
  };
}

async function socketOf({ token }: { token?: string } = {}) {
  const socket = await RawSocket.connect(url, { token });
  opened.push(socket);
  return socket;
}

async function follow(caller: Caller, query: string, variables: Record<string, unknown>) {
  const feed = caller.subscribe(query, variables);
  opened.push(feed);
  await until(() => feed.results[0] ?? feed.errors[0]);
  return feed;
}

/** Runs the operation until the server has compiled it. Nothing else may be running. */
async function warmUp(caller: Caller, query: string, variables: object) {
  const socket = await socketOf(caller);
  const run = async () => {
    const id = socket.start(query, variables);
    await socket.answerTo(id);
    socket.send({ type: 'complete', id });
  };
  const { compiled } = await counts();
  for (let runs = 0; runs < RUNS_BEFORE_COMPILING; runs++) await run();
  await until(async () => (await run(), (await counts()).compiled > compiled));
}

const following = (selection: string, variables = '') =>
  `subscription ($tableId: ID! ${variables}) { tableUpdates(tableId: $tableId) { cursor ${selection} } }`;

describe('compiled operations', () => {
  it('give every field of a subscription exactly as graphql-js does', async () => {
    const company = await Company.gather(url, { winken: true, clockSeconds: 600 });
    const { tableId, host } = company;
    const { events, table } = (schema.getType('TableUpdate') as any).getFields();
    const selection = `${everyFieldBelow(events, {})} ${everyFieldBelow(table, {}, ['TableUpdate'])}
      tableOnTurn @include(if: $on) { turn: awaitedSeat id @skip(if: $on) }`;
    const query = following(selection, '$on: Boolean! = true');
    await warmUp(host, query, { tableId });
    // A document with a string in it is never compiled.
    const interpreted = await follow(host, query.replace('$tableId)', '$tableId, inviteCode: "")'), {
      tableId,
    });
    const compiled = await follow(host, query, { tableId });
    const before = await counts();

    await host.must('chat', { tableId, text: 'Grüß "Gott"' });
    await host.must('startTable', { tableId });
    await company.finishHand();
    await host.must('closeTable', { tableId });
    await until(() => compiled.ended && interpreted.ended);

    const eventsIn = ({ results }: typeof compiled) => results.flatMap((update) => update.events);
    expect([compiled.errors, interpreted.errors]).toEqual([[], []]);
    expect(eventsIn(compiled).length).toBeGreaterThan(30);
    expect(JSON.stringify(eventsIn(compiled))).toBe(JSON.stringify(eventsIn(interpreted)));
    // Either may have got two changes in one update.
    const views = new Map(interpreted.results.map((update) => [update.cursor, { ...update, events: [] }]));
    const common = compiled.results.filter(({ cursor }) => views.has(cursor));
    expect(common.length).toBeGreaterThan(5);
    for (const update of common) expect({ ...update, events: [] }).toEqual(views.get(update.cursor));
    expect((await counts()).compiled - before.compiled).toBe(compiled.results.length - 1);
  });

  it('accept and refuse a move as over HTTP', async () => {
    const { tableId, host } = await Company.deal(url);
    const query = `mutation ($tableId: ID!, $seen: String!, $key: String!, $move: MoveInput!) {
      move(tableId: $tableId, seen: $seen, key: $key, move: $move) {
        ${FAILURE} ... on IllegalMove { rule } ... on Accepted { cursor table { ${TABLE} } } } }`;
    const view = await host.table(tableId);
    const legal = { tableId, seen: view.cursor, key: randomUUID(), move: moveInput(botMove(view)) };
    await warmUp(host, query, { ...legal, seen: 'none' });
    const socket = await socketOf(host);
    const before = await counts();

    const kinds = [];
    for (const change of [{ move: { rob: true } }, { key: '' }, {}, { move: { aus: true } }]) {
      const answer = await socket.ask(query, { ...legal, ...change });
      expect(answer).toEqual(await host.post(query, { ...legal, ...change }));
      kinds.push(answer.data.move.__typename);
    }
    expect(kinds).toEqual(['IllegalMove', 'InvalidInput', 'Accepted', 'Refused']);
    expect((await counts()).compiled - before.compiled).toBe(4);
    const { errors } = await socket.ask(query, { ...legal, move: { rob: true, aus: true } });
    expect(errors![0].extensions.code).toBe('BAD_USER_INPUT');
  });

  it('word an error in a field as graphql-js does', async () => {
    const { tableId, host } = await Company.gather(url);
    const query = following(
      'table { seats { occupant { player { ratingHistory(players: 4, first: 0) { __typename } } } } }',
    );
    await warmUp(host, query, { tableId });
    const socket = await socketOf(host);

    const compiled = await socket.ask(query, { tableId });
    const interpreted = await socket.ask(`${query} # not yet compiled`, { tableId });
    expect(compiled.errors![0]).toMatchObject({ extensions: { code: 'INVALID_INPUT' } });
    expect(compiled).toEqual(interpreted);
  });
});

describe('onlookers', () => {
  const PUBLIC = { visibility: 'public' };

  it('share one result for each document and each way that its variables shape it', async () => {
    const company = await Company.deal(url, PUBLIC);
    const { tableId } = company;
    const shaped = following('table @include(if: $all) { hand { cards } }', '$all: Boolean!');
    const kinds = [
      [following('events { __typename }'), {}],
      [shaped, { all: true }],
      [shaped, { all: false }],
    ] as const;
    const onlookers = [new Caller(url), await Caller.guest(url), await Caller.guest(url)];
    const groups: Awaited<ReturnType<typeof follow>>[][] = [];
    for (const [query, variables] of kinds)
      groups.push(await Promise.all(onlookers.map((each) => follow(each, query, { tableId, ...variables }))));
    const seated = await follow(company.host, shaped, { tableId, all: true });
    const before = await counts();

    await company.step();
    await until(() => [seated, ...groups.flat()].every(({ results }) => results.length === 2));

    const after = await counts();
    expect([after.executed - before.executed, after.shared - before.shared]).toEqual([3 + 1, 3 * 2]);
    const [events, withCards, bare] = groups.map((group) => group.map(({ results }) => results[1]));
    const { cursor } = seated.results[1];
    expect(events).toEqual(Array(3).fill({ cursor, events: expect.arrayContaining([expect.anything()]) }));
    expect(withCards).toEqual(Array(3).fill({ cursor, table: { hand: { cards: [] } } }));
    expect(bare).toEqual(Array(3).fill({ cursor }));
    expect(seated.results[1].table.hand.cards).not.toEqual([]);
  });

  it('share nothing that depends on who asks', async () => {
    const company = await Company.deal(url, PUBLIC);
    const query = following('table { seats { occupant { player { statistics { hands } } } } }');
    const onlookers = [await Caller.guest(url), await Caller.guest(url)];
    const feeds = await Promise.all(
      onlookers.map((each) => follow(each, query, { tableId: company.tableId })),
    );
    const before = await counts();

    await company.step();
    await until(() => feeds.every(({ results }) => results.length === 2));

    expect(await counts()).toMatchObject({ executed: before.executed + 2, shared: before.shared });
  });
});

it('gives `tableOnTurn` to the awaited seat alone', async () => {
  const { tableId, players } = await Company.deal(url, { visibility: 'public' });
  const query = following('tableOnTurn { mySeat }');
  const feeds = await Promise.all(
    [...players, new Caller(url)].map((each) => follow(each, query, { tableId })),
  );

  expect(feeds.map(({ results }) => results[0].tableOnTurn)).toEqual([{ mySeat: 0 }, null, null, null, null]);
});
