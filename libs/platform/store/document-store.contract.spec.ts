import { type Deployment, freshDeployment, onCluster } from '../../../test/support/deployment';
import {
  type Amounts,
  type Change,
  type Collection,
  type DocumentStore,
  type Filter,
  openMongoStore,
  openSqliteStore,
  type Query,
  StoreUnavailableError,
} from './index';

type Anything = { _id: string } & Record<string, unknown>;

const games: Collection<Anything> = {
  name: 'games',
  scope: 'public',
  indexes: [{ fields: ['kind', 'rank'] }, { fields: ['players', 'rank'], arrayField: 'players' }],
};
const secrets: Collection<Anything> = {
  name: 'games',
  scope: 'private',
  indexes: [{ fields: ['login.name'], unique: true }],
};

const insert = (document: Anything, collection = games): Change => ({ kind: 'insert', collection, document });
const put = (document: Anything, collection = games): Change => ({ kind: 'put', collection, document });
const replace = (document: Anything, expect: Filter): Change => ({
  kind: 'replace',
  collection: games,
  document,
  expect,
});
const add = (id: string, amounts: Amounts): Change => ({
  kind: 'increment',
  collection: games,
  id,
  amounts,
});
const remove = (where: Filter): Change => ({ kind: 'remove', collection: games, where });

let deployment: Deployment;
let opened: DocumentStore[];
let store: DocumentStore;

async function open() {
  const { GAIGEL_MONGO_URL, GAIGEL_DATA_DIR } = deployment.env;
  const another = await (onCluster ? openMongoStore(GAIGEL_MONGO_URL!) : openSqliteStore(GAIGEL_DATA_DIR!));
  opened.push(another);
  return another;
}

async function ids(where: Filter, rest: Query = { sort: { field: '_id', direction: 'asc' } }) {
  return (await store.find(games, { where, ...rest })).map(({ _id }) => _id);
}

beforeAll(async () => {
  deployment = freshDeployment();
  opened = [];
  store = await open();
  await store.prepare([games, secrets]);
});

beforeEach(() => store.commit([remove({}), { kind: 'remove', collection: secrets, where: {} }]));

afterAll(async () => {
  await Promise.all(opened.map((each) => each.close()));
  await deployment.cleanUp();
});

it('gives in a snapshot every collection as it was, whatever is written afterwards', async () => {
  await store.commit([insert({ _id: 'a', rank: 1 }), insert({ _id: 'b' }, secrets)]);
  const snapshot = await store.snapshot([games, secrets]);
  await store.commit([
    put({ _id: 'a', rank: 2 }),
    insert({ _id: 'c' }),
    { kind: 'remove', collection: secrets, where: {} },
  ]);

  const seen = [];
  for (const collection of [games, secrets])
    for await (const document of snapshot.documentsOf(collection)) seen.push(document);
  await snapshot.close();
  expect(seen).toEqual([{ _id: 'a', rank: 1 }, { _id: 'b' }]);
});

describe('documents', () => {
  it('come back as they were stored, less what is undefined', async () => {
    const document = { _id: 'a', deep: { list: [1, 0.1, null, { yes: true }], big: 2 ** 53 - 1 } };
    await store.commit([insert({ ...document, gone: undefined })]);
    expect(JSON.stringify(await store.get(games, 'a'))).toBe(JSON.stringify(document));
    expect(await store.get(games, 'b')).toBeNull();
  });

  it('come back with only the fields that are asked for, as far as they have them', async () => {
    const wanted = { _id: 'a"\\', deep: { 7: 1, list: [null] }, text: '"', none: null };
    await store.commit([insert({ ...wanted, other: 1 })]);
    expect(await store.find(games, { fields: ['deep', 'text', 'none', 'missing'] })).toEqual([wanted]);
    expect(await store.find(games, { fields: [] })).toEqual([{ _id: wanted._id }]);
  });

  it('of the two scopes stay apart, under the same name too', async () => {
    await store.commit([
      insert({ _id: 'a', side: 'public' }),
      insert({ _id: 'a', side: 'private' }, secrets),
    ]);
    expect(await store.find(games, {})).toEqual([{ _id: 'a', side: 'public' }]);
    expect(await store.find(secrets, {})).toEqual([{ _id: 'a', side: 'private' }]);
  });

  it.each([
    '$where',
    '$.kind',
    `'; DROP TABLE games; --`,
    '"',
    '\\ud800',
    'a\0b',
    'Schwäbisch 🃏',
    '',
    '1',
    '[1]',
  ])('keep the text %j as data', async (text) => {
    const document = { _id: text, kind: text, players: [text] };
    const others = ['a', 'a\0c'].map((other) => insert({ _id: other, kind: other, players: [other] }));
    await store.commit([put(document), ...others]);
    expect(await store.get(games, text)).toEqual(document);
    expect(await ids({ kind: text })).toEqual([text]);
    expect(await ids({ kind: { in: [text] } })).toEqual([text]);
    expect(await ids({ players: { contains: text } })).toEqual([text]);
    expect(await store.commit([replace(document, { kind: text }), add(text, { rank: 1 })])).toBe('applied');
    await store.commit([remove({ kind: text, rank: 1 })]);
    expect(await ids({})).toEqual(['a', 'a\0c']);
  });

  it('hold the replacement character for half a surrogate pair', async () => {
    await store.commit([insert({ _id: 'a', kind: 'x\ud83c' })]);
    expect(await store.find(games, { where: { kind: 'x\ud83c' } })).toEqual([{ _id: 'a', kind: 'x\ufffd' }]);
  });
});

describe.each([
  ['find', games],
  [
    'find in a compressed collection',
    { ...games, name: 'compressed', compression: { plainFields: ['tags'] } },
  ],
])('%s', (_, collection) => {
  const insert = (document: Anything): Change => ({ kind: 'insert', collection, document });
  const put = (document: Anything): Change => ({ kind: 'put', collection, document });
  const remove = (where: Filter): Change => ({ kind: 'remove', collection, where });
  const ids = async (where: Filter, rest: Query = { sort: { field: '_id', direction: 'asc' } }) =>
    (await store.find(collection, { where, ...rest })).map(({ _id }) => _id);

  beforeAll(() => store.prepare([collection]));
  beforeEach(() =>
    store.commit([
      remove({}),
      insert({
        _id: 'a',
        kind: 'x',
        rank: 3,
        players: ['ann', 'bob', 'ann'],
        tags: [1],
        rules: { open: true },
      }),
      insert({ _id: 'b', kind: 'x', rank: 10, players: ['bob'], tags: [2], rules: { open: false } }),
      insert({ _id: 'c', kind: 'y', rank: 2, players: ['ann', 'bob'], rules: { open: 1 } }),
      insert({ _id: 'd', kind: 'y', rank: '7', players: [] }),
    ]),
  );

  it.each<[Filter, string[]]>([
    [{ kind: 'x' }, ['a', 'b']],
    [{ kind: 'x', rank: 10 }, ['b']],
    [{ 'rules.open': true }, ['a']],
    [{ 'rules.open': 1 }, ['c']],
    [{ rank: { gt: 2 } }, ['a', 'b']],
    [{ rank: { gte: 2, lt: 10 } }, ['a', 'c']],
    [{ rank: { lte: '9' } }, ['d']],
    [{ kind: 'x', rank: { lt: undefined } }, ['a', 'b']],
    [{ rank: { in: [2, 7, 10] } }, ['b', 'c']],
    [{ _id: { in: ['d', 'a', 'z'] } }, ['a', 'd']],
    [{ _id: { in: [] } }, []],
    [{ _id: { gt: 'b' } }, ['c', 'd']],
    [{ players: { contains: 'ann' } }, ['a', 'c']],
    [{ players: { contains: 'bob' }, kind: 'x', rank: { lt: 10 } }, ['a']],
    [{ tags: { contains: 2 } }, ['b']],
    [{ kind: { contains: 'x' } }, []],
  ])('filters by %j', async (where, expected) => {
    expect(await ids(where)).toEqual(expected);
  });

  it('sorts and limits', async () => {
    const bob = { players: { contains: 'bob' } };
    expect(await ids(bob, { sort: { field: 'rank', direction: 'asc' } })).toEqual(['c', 'a', 'b']);
    expect(await ids(bob, { sort: { field: 'rank', direction: 'desc' }, limit: 2 })).toEqual(['b', 'a']);
    expect(await ids({}, { limit: 0 })).toEqual([]);
  });

  it('follows an array as it changes', async () => {
    await store.commit([put({ _id: 'a', players: ['eve'] }), remove({ players: { contains: 'ann' } })]);
    expect(await ids({ players: { contains: 'bob' } })).toEqual(['b']);
    expect(await ids({ players: { contains: 'eve' } })).toEqual(['a']);
  });

  it('gives whole documents or some fields, also to a reader who knows only the name', async () => {
    await store.commit([{ kind: 'increment', collection, id: 'b', amounts: { 'rules.count': 2 } }]);
    const rules = { open: false, count: 2 };
    const bare: Collection<Anything> = { name: collection.name, scope: 'public', indexes: [] };
    expect(await store.get(bare, 'b')).toEqual({
      _id: 'b',
      kind: 'x',
      rank: 10,
      players: ['bob'],
      tags: [2],
      rules,
    });
    expect(await store.find(bare, { where: { rank: 10 }, fields: ['kind', 'rules', 'missing'] })).toEqual([
      { _id: 'b', kind: 'x', rules },
    ]);
  });

  it('takes in older documents when an index is added', async () => {
    const extended = {
      ...collection,
      indexes: [...collection.indexes, { fields: ['tags'], arrayField: 'tags' }],
    };
    await store.prepare([extended]);
    expect(await store.find(extended, { where: { tags: { contains: 1 } } })).toMatchObject([{ _id: 'a' }]);
  });

  it.each<object>([
    { kind: undefined },
    { kind: null },
    { kind: { $ne: '' } },
    { kind: { in: [{}] } },
    { $where: '1' },
  ])('refuses the filter %p instead of widening it', async (where) => {
    await expect(store.commit([remove(where as Filter)])).rejects.toThrow(TypeError);
    expect(await ids({})).toHaveLength(4);
  });
});

describe('commit', () => {
  it('applies changes in order', async () => {
    const changes = [
      insert({ _id: 'a', rank: 1 }),
      remove({ _id: 'a' }),
      put({ _id: 'a', rank: 2, kind: 'x' }),
      add('a', { rank: 5 }),
      replace({ _id: 'a', rank: 8 }, { rank: 7 }),
    ];
    expect(await store.commit(changes)).toBe('applied');
    expect(await store.commit([])).toBe('applied');
    expect(await store.get(games, 'a')).toEqual({ _id: 'a', rank: 8 });
  });

  it('increments from zero, at any depth', async () => {
    await store.commit([add('a', { 'sum.wins': 1, constructor: 2 })]);
    await store.commit([add('a', { 'sum.wins': 2, 'sum.points': -3 })]);
    expect(await store.get(games, 'a')).toEqual({ _id: 'a', sum: { wins: 3, points: -3 }, constructor: 2 });
  });

  it('increments by nested amounts as by their paths', async () => {
    const tally = { wins: 1, 'points.all': 2 };
    await store.commit([add('a', { one: tally, 'deep.other': tally, 'one.wins': 4, none: {} })]);
    await store.commit([add('a', { one: tally })]);
    expect(await store.get(games, 'a')).toEqual({
      _id: 'a',
      one: { wins: 6, points: { all: 4 } },
      deep: { other: { wins: 1, points: { all: 2 } } },
    });
    await expect(store.commit([add('a', { one: { $bad: 1 } })])).rejects.toThrow(TypeError);
  });

  it.each([
    ['a taken id', insert({ _id: 'a' })],
    ['a taken unique value', insert({ _id: 'b', login: { name: 'ann' } }, secrets)],
    ['a put of a taken unique value', put({ _id: 'b', login: { name: 'ann' } }, secrets)],
    ['an unmet expectation', replace({ _id: 'a', rank: 9 }, { rank: 2 })],
    ['a replacement of nothing', replace({ _id: 'z' }, {})],
  ])('changes nothing in either scope on %s', async (_, conflicting) => {
    await store.commit([
      insert({ _id: 'a', rank: 1 }),
      insert({ _id: 'a', login: { name: 'ann' } }, secrets),
    ]);
    expect(await store.commit([conflicting])).toBe('conflict');
    expect(
      await store.commit([put({ _id: 'n' }), put({ _id: 'n' }, secrets), conflicting, add('m', { x: 1 })]),
    ).toBe('conflict');
    expect(await store.find(games, {})).toEqual([{ _id: 'a', rank: 1 }]);
    expect(await store.find(secrets, {})).toEqual([{ _id: 'a', login: { name: 'ann' } }]);
  });

  it('exempts missing and null values from a unique index', async () => {
    const guests = [{}, {}, { login: { name: null } }, { login: { name: null } }];
    const changes = guests.map((guest, index) => insert({ _id: `${index}`, ...guest }, secrets));
    expect(await store.commit(changes)).toBe('applied');
  });

  it('keeps the contents of a document out of its errors', async () => {
    await store.commit([insert({ _id: 'hunter2', rank: 'hunter2' })]);
    const error = await store
      .commit([put({ _id: 'b' }), add('hunter2', { rank: 1 })])
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Error);
    expect(error).not.toBeInstanceOf(StoreUnavailableError);
    expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain('hunter2');
    expect(await store.get(games, 'b')).toBeNull();
  });
});

describe('times', () => {
  const rounds: Collection<Anything> = {
    name: 'rounds',
    scope: 'public',
    indexes: [{ fields: ['endedAt'], unique: true }],
    times: { endedAt: 'text', 'moves.at': 'text', 'ending.at': 'milliseconds' },
  };
  const on = (day: number) => `2025-03-0${day}T19:00:00.000Z`;
  const round = (day: number) => ({
    _id: `${day}`,
    endedAt: on(day),
    moves: [{ at: on(day), card: 'EA' }, { card: 'BA' }],
    ending: { at: Date.parse(on(day)) },
  });
  const found = async (where: Filter) =>
    (await store.find(rounds, { where, sort: { field: 'endedAt', direction: 'desc' } })).map(
      ({ _id }) => _id,
    );

  beforeEach(async () => {
    await store.prepare([rounds]);
    await store.commit([
      { kind: 'remove', collection: rounds, where: {} },
      insert(round(1), rounds),
      put(round(2), rounds),
      insert(round(3), rounds),
    ]);
  });

  it('come back as they were written, and the written document is left alone', async () => {
    const document = round(4);
    await store.commit([put(document, rounds)]);
    expect(document).toEqual(round(4));
    expect(await store.get(rounds, '4')).toEqual(round(4));
    expect(await store.find(rounds, { where: { _id: '1' } })).toEqual([round(1)]);

    const snapshot = await store.snapshot([rounds]);
    const kept = [];
    for await (const each of snapshot.documentsOf(rounds)) kept.push(each);
    await snapshot.close();
    expect(kept).toEqual([1, 2, 3, 4].map(round));
  });

  it.each([null, 'soon', '2025-03-05', 5])('keep %j, which is not in their form', async (endedAt) => {
    const document = { _id: 'odd', endedAt, moves: [], ending: null };
    await store.commit([insert(document, rounds)]);
    expect(await store.get(rounds, 'odd')).toEqual(document);
  });

  it('are found, sorted, expected and removed by conditions', async () => {
    expect(await found({ endedAt: on(2) })).toEqual(['2']);
    expect(await found({ endedAt: { in: [on(1), on(3)] } })).toEqual(['3', '1']);
    expect(await found({ endedAt: { gte: on(1), lt: on(3) } })).toEqual(['2', '1']);
    expect(await found({ 'ending.at': { gt: Date.parse(on(2)) } })).toEqual(['3']);

    const moved = { kind: 'replace', collection: rounds, document: { ...round(5), _id: '1' } } as const;
    expect(await store.commit([{ ...moved, expect: { endedAt: on(2) } }])).toBe('conflict');
    expect(await store.commit([{ ...moved, expect: { endedAt: on(1) } }])).toBe('applied');
    await store.commit([{ kind: 'remove', collection: rounds, where: { endedAt: { lte: on(2) } } }]);
    expect(await found({ endedAt: { gte: on(1) } })).toEqual(['1', '3']);
  });

  it('can be unique', async () => {
    expect(await store.commit([insert({ ...round(1), _id: 'twin' }, rounds)])).toBe('conflict');
  });
});

describe('several connections', () => {
  it('let one of many racing compare-and-sets win', async () => {
    const stores = [store, await open()];
    await store.commit([insert({ _id: 'lock', rank: 0 })]);
    const outcomes = await Promise.all(
      Array.from({ length: 8 }, (_, racer) =>
        stores[racer % 2]!.commit([
          replace({ _id: 'lock', rank: 1 }, { rank: 0 }),
          add('wins', { count: 1 }),
        ]),
      ),
    );
    expect(outcomes.filter((outcome) => outcome === 'applied')).toHaveLength(1);
    expect(await stores[1]!.get(games, 'wins')).toEqual({ _id: 'wins', count: 1 });
  });

  it.each([[['a']], [['a', 'b']]])('lose no increment to %j', async (counted) => {
    const stores = [store, await open()];
    const changes = counted.map((id) => add(id, { count: 1 }));
    await Promise.all(Array.from({ length: 10 }, (_, racer) => stores[racer % 2]!.commit(changes)));
    expect(await ids({ count: 10 })).toEqual(counted);
  });

  it('prepare the same collection at once', async () => {
    const fresh = { ...secrets, name: 'fresh' };
    const stores = await Promise.all([open(), open(), open()]);
    await Promise.all(stores.map((each) => each.prepare([fresh])));
    const twins = ['a', 'b'].map((_id) => insert({ _id, login: { name: 'ann' } }, fresh));
    expect(await store.commit(twins)).toBe('conflict');
  });

  it('are unavailable once closed, and leave their data behind', async () => {
    const other = await open();
    await other.commit([insert({ _id: 'a' })]);
    await other.close();
    await expect(other.get(games, 'a')).rejects.toThrow(StoreUnavailableError);
    expect(await store.get(games, 'a')).toEqual({ _id: 'a' });
  });
});
