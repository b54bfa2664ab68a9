import { freshDeployment, onCluster } from '../../../test/support/deployment';
import { eventually } from '../../../test/support/kafka';
import {
  type Collection,
  type DocumentStore,
  type Index,
  type Query,
  openMongoStore,
  openSqliteStore,
  QueryTooSlowError,
} from './index';

const BY_KIND: Index = { fields: ['kind', 'place'] };
const BY_TAG: Index = { fields: ['tags', 'place'], arrayField: 'tags' };
const THINGS: Collection<{ _id: string; kind: string; place: number; tags: string[]; filling: number[] }> = {
  name: 'things',
  scope: 'public',
  indexes: [BY_KIND, BY_TAG],
  compression: { plainFields: [] },
};
const COUNT = 2000;
const sort = { field: 'place', direction: 'desc' } as const;
/** Only the last thing matches, and every other has to be read to its end. */
const LONG_SCAN: Query = { where: { filling: { contains: -1 } } };

const deployment = freshDeployment();
let store: DocumentStore;

afterAll(async () => {
  await store.close();
  await deployment.cleanUp();
});

beforeAll(async () => {
  const { GAIGEL_MONGO_URL, GAIGEL_DATA_DIR } = deployment.env;
  store = await (onCluster ? openMongoStore(GAIGEL_MONGO_URL!) : openSqliteStore(GAIGEL_DATA_DIR!));
  await store.prepare([THINGS]);
  const things = Array.from({ length: COUNT }, (_, place) => ({
    _id: `thing ${place}`,
    kind: 'plain',
    place,
    tags: ['old'],
    filling: [...Array<number>(500).keys(), place === COUNT - 1 ? -1 : 0],
  }));
  await store.commit(things.map((document) => ({ kind: 'insert', collection: THINGS, document })));
});

it('stops a scan at its time limit, and goes on answering', async () => {
  // MongoDB's clock ticks only every 10 ms, and later on a busy machine, so a scan can slip through.
  await eventually(() =>
    expect(store.find(THINGS, { ...LONG_SCAN, timeoutMs: 1 })).rejects.toThrow(QueryTooSlowError),
  );
  expect(
    await store.find(THINGS, { where: { kind: 'plain' }, sort, limit: 1, timeoutMs: 20_000 }),
  ).toHaveLength(1);
});

it('finishes long scans that have the time', async () => {
  const scans = [1, 2, 3].map(() => store.find(THINGS, { ...LONG_SCAN, timeoutMs: 20_000 }));
  expect((await Promise.all(scans)).flat().map(({ place }) => place)).toEqual([1999, 1999, 1999]);
});

it.each([BY_KIND, BY_TAG])('uses the index on $fields when told to', async (index) => {
  const query = {
    where: { kind: 'plain', tags: { contains: 'old' } },
    sort,
    limit: 2,
    index,
    timeoutMs: 20_000,
  };
  expect(await store.explain(THINGS, query)).toEqual({ index: index.fields, sorts: false });
  expect((await store.find(THINGS, query)).map(({ place }) => place)).toEqual([1999, 1998]);
});

it('tells a look-up by id from a scan and a sort', async () => {
  expect(await store.explain(THINGS, { where: { _id: 'thing 1' } })).toEqual({
    index: ['_id'],
    sorts: false,
  });
  expect(await store.explain(THINGS, { ...LONG_SCAN, sort })).toEqual({ index: null, sorts: true });
});
