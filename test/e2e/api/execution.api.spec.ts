import { readFileSync } from 'node:fs';
import { buildClientSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { freePort } from '../../../infra/services/ports';
import { Caller } from '../../support/api';
import { Company } from '../../support/company';
import { scrapeMetrics } from '../../support/metrics';
import { freshSite } from '../../support/server';
import { until } from '../../support/until';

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
    executed: metrics['gaigel_subscription_results_total{how="executed"}']!,
    shared: metrics['gaigel_subscription_results_total{how="shared"}']!,
  };
}

async function follow(caller: Caller, query: string, variables: Record<string, unknown>) {
  const feed = caller.subscribe(query, variables);
  opened.push(feed);
  await until(() => feed.results[0] ?? feed.errors[0]);
  return feed;
}

const following = (selection: string, variables = '') =>
  `subscription ($tableId: ID! ${variables}) { tableUpdates(tableId: $tableId) { cursor ${selection} } }`;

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

it('tells the committed schema by introspection', async () => {
  const served = buildClientSchema(await new Caller(url).query(getIntrospectionQuery({ oneOf: true })));
  expect(`${printSchema(lexicographicSortSchema(served))}\n`).toBe(
    readFileSync('apps/server/schema.graphql', 'utf8'),
  );
});
