import { inspect } from 'node:util';
import { MongoClient } from 'mongodb';
import { type Deployment, freshDeployment } from '../../../../test/support/deployment';
import { startTcpProxy } from '../../../../test/support/tcp-proxy';
import {
  type AnyCollection,
  type Change,
  type Collection,
  type DocumentStore,
  type Filter,
  StoreUnavailableError,
} from '../document-store';
import { openMongoStore } from './mongo-store';
import { toMongoFilter } from './translate';

const games: AnyCollection = {
  name: 'games',
  scope: 'public',
  indexes: [
    { fields: ['players', 'rank'], arrayField: 'players' },
    { fields: ['code'], unique: true },
  ],
};
const secrets: AnyCollection = { name: 'secrets', scope: 'private', indexes: [] };
const count = (id: string): Change[] =>
  [games, secrets].map((collection) => ({ kind: 'increment', collection, id, amounts: { count: 1 } }));

let deployment: Deployment;
let url: URL;
let database: string;
let store: DocumentStore;
let outsider: MongoClient;

beforeAll(async () => {
  deployment = freshDeployment();
  url = new URL(deployment.env.GAIGEL_MONGO_URL!);
  database = url.pathname.slice(1);
  store = await openMongoStore(url.href);
  await store.prepare([games, secrets]);
  outsider = new MongoClient(url.href, { appName: `gaigel/${database}` });
});

afterAll(async () => {
  await Promise.all([store.close(), outsider.close()]);
  await deployment.cleanUp();
});

/** A way to MongoDB that can refuse connections, or swallow all that is sent. */
async function startProxy() {
  const proxy = await startTcpProxy(Number(url.port));
  return {
    ...proxy,
    url: `mongodb://127.0.0.1:${proxy.address.port}/${database}?directConnection=true`,
    become(network: typeof proxy.faults.network) {
      proxy.faults.network = network;
      if (network !== 'silent') proxy.cutAll();
    },
  };
}

it('keeps the private scope in a second database', async () => {
  await store.commit(count('scopes'));
  const names = async (name: string) =>
    (await outsider.db(name).collections()).map((each) => each.collectionName);
  expect(await names(database)).toEqual(['games']);
  expect(await names(`${database}_private`)).toEqual(['secrets']);
});

it.each<[Filter, string?]>([[{ code: 'abc' }], [{ players: { contains: 'ann' }, rank: { lt: 5 } }, 'rank']])(
  'answers %j from an index, with no scan and no sorting',
  async (where, sortField = undefined) => {
    const cursor = outsider.db().collection('games').find(toMongoFilter(games, where));
    const { queryPlanner } = await (sortField ? cursor.sort(sortField, 'desc') : cursor).explain();
    const plan = JSON.stringify(queryPlanner.winningPlan);
    expect(plan).toContain('IXSCAN');
    expect(plan).not.toMatch(/COLLSCAN|"SORT"/);
  },
);

describe('times', () => {
  const rounds: Collection<{ _id: string; endedAt: string; moves?: { at: number }[] }> = {
    name: 'rounds',
    scope: 'public',
    indexes: [],
    times: { endedAt: 'text', 'moves.at': 'milliseconds' },
  };
  const stored = () => outsider.db().collection<any>('rounds');
  beforeEach(() => stored().deleteMany());
  afterAll(() => store.drop(rounds));

  it('are dates, which a tool from outside can group by the local day', async () => {
    // The clocks went forward in Berlin on 30 March, so that day had 23 hours.
    const ends = ['03-29T22:59:59.999', '03-29T23:00:00.000', '03-30T21:59:59.999', '03-30T22:00:00.000'];
    const documents = ends.map((end) => ({ _id: end, endedAt: `2025-${end}Z`, moves: [{ at: 5 }] }));
    await store.commit(documents.map((document) => ({ kind: 'insert', collection: rounds, document })));

    const day = { $dateTrunc: { date: '$endedAt', unit: 'day', timezone: 'Europe/Berlin' } };
    const pipeline = [{ $group: { _id: day, rounds: { $sum: 1 } } }, { $sort: { _id: 1 } }];
    expect(await stored().aggregate(pipeline).toArray()).toEqual([
      { _id: new Date('2025-03-29T00:00+01:00'), rounds: 1 },
      { _id: new Date('2025-03-30T00:00+01:00'), rounds: 2 },
      { _id: new Date('2025-03-31T00:00+02:00'), rounds: 1 },
    ]);
    expect((await stored().findOne()).moves).toEqual([{ at: new Date(5) }]);
  });

  it('are read as they are where an earlier release stored no dates', async () => {
    const document = { _id: 'old', endedAt: '2025-03-01T19:00:00.000Z', moves: [{ at: 5 }] };
    await stored().insertOne(document);
    expect(await store.get(rounds, 'old')).toEqual(document);
  });

  it('are never compared with something else, which would match nothing', async () => {
    await expect(store.find(rounds, { where: { endedAt: { gte: '2025-03' } } })).rejects.toThrow(
      'The condition on endedAt needs a time',
    );
  });
});

it.each(['refused', 'silent'] as const)(
  'is unavailable while MongoDB is %s, then recovers',
  async (outage) => {
    const proxy = await startProxy();
    const proxied = await openMongoStore(proxy.url);
    try {
      await proxied.commit(count(outage));
      proxy.become(outage);
      const calls = [
        proxied.get(games, outage),
        proxied.find(games, {}),
        proxied.prepare([games]),
        proxied.commit(count(outage)),
        proxied.commit(count(outage).slice(1)),
        openMongoStore(proxy.url),
      ];
      await Promise.all(calls.map((call) => expect(call).rejects.toThrow(StoreUnavailableError)));

      proxy.become('up');
      while (!(await proxied.get(games, outage).catch(() => null)));
      expect(await proxied.commit(count(outage))).toBe('applied');
      expect(await store.get(secrets, outage)).toEqual({ _id: outage, count: 2 });
    } finally {
      await proxied.close();
      proxy.close();
    }
  },
);

it('fails a write that is still being sent when its connection is given up', async () => {
  const proxy = await startProxy();
  const proxied = await openMongoStore(proxy.url);
  try {
    proxy.become('silent');
    proxy.sockets.forEach((socket) => socket.pause());
    // This is more than the system's buffers take.
    const document = { _id: 'large', text: 'x'.repeat(15_000_000) };
    const writing = proxied.commit([{ kind: 'put', collection: secrets, document }]);
    await expect(writing).rejects.toThrow(StoreUnavailableError);
  } finally {
    proxy.close();
    await proxied.close();
  }
}, 60_000);

it('ends the transaction that a killed process left open', async () => {
  const session = outsider.startSession();
  session.startTransaction();
  await outsider.db().collection<{ _id: string }>('games').insertOne({ _id: 'abandoned' }, { session });

  expect(await store.commit(count('abandoned'))).toBe('applied');
  await expect(session.commitTransaction()).rejects.toMatchObject({ codeName: 'NoSuchTransaction' });
  await session.endSession();
});

it('names a wrong password without quoting it', async () => {
  const withPassword = Object.assign(new URL(url), { username: 'ann', password: 'hunter2' });
  const error = await openMongoStore(withPassword.href).catch((thrown) => thrown);
  expect(error.message).toContain('MongoDB refused the user name or password.');
  expect(inspect(error)).not.toContain('hunter2');
});
