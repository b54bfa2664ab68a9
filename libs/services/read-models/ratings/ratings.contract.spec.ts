import { type DocumentStore, type Query, StoreUnavailableError } from '@gaigel/store';
import { openRatedRig, ratedMatch, type RatedRig } from '../../../../test/support/read-models/rated-rig';
import { ScriptedTable } from '../../../../test/support/read-models/scripted-table';
import { runGaigel } from '../../../../test/support/gaigel';
import { RATING_CHECKPOINT_ID, RATING_CHECKPOINTS, RATING_HISTORY, RATINGS } from './documents';
import { type Leaderboard, type RatingChange, Ratings } from './queries';

// The tests build on one another.

const PEOPLE = ['anna', 'bert', 'carl', 'dora', 'emil'];
const PAIRS: Leaderboard = { players: 2, bots: false, withProvisional: true };
let rig: RatedRig;
let running: { stop(): Promise<unknown> }[];

/** Each of the people plays two of every five. */
const duels = (from: number, count: number) =>
  Array.from({ length: count }, (_, index) => {
    const number = from + index;
    return ratedMatch(
      `duel-${number}`,
      [PEOPLE[number % 5]!, PEOPLE[(number + 1) % 5]!],
      number % 3 ? [0, 1] : [1, 0],
    );
  });
const board = async (request: Partial<Leaderboard> = {}) =>
  (await rig.ratings.leaderboard({ ...PAIRS, ...request }, { first: 100 })).edges.map(({ node }) => node);
const stored = () => Promise.all([rig.documents('ratings'), rig.documents('rating_history')]);

function storeWith(overrides: Partial<DocumentStore>): DocumentStore {
  return Object.assign(Object.create(rig.store), overrides);
}

beforeAll(async () => {
  rig = await openRatedRig();
});
afterAll(() => rig.close());

it('counts each rated match once, though every step fails before and after it takes effect', async () => {
  await rig.appendTables(
    ...duels(0, 20),
    ratedMatch('bots', ['bot1', 'bot2'], [1, 0]),
    ratedMatch('aborted', ['anna', 'bert'], [], 'aborted'),
    new ScriptedTable('friendly', ['anna', 'bert']).commit({
      type: 'MatchEnded',
      outcome: 'conceded',
      ranking: [0, 1],
    }),
  );
  const tries = new Map<string, number>();
  const failing = async <Result>(step: string, work: () => Promise<Result>) => {
    const count = tries.set(step, (tries.get(step) ?? 0) + 1).get(step)!;
    const result = count === 1 ? undefined : await work();
    if (count <= 2) throw new StoreUnavailableError(`${step} failed`);
    return result!;
  };
  const workers = await rig.startWorkers({
    store: storeWith({
      commit: (changes) =>
        failing(`${changes[0]!.collection.name} ${changes[0]!.kind}`, () => rig.store.commit(changes)),
    }),
    sequence: Object.assign(Object.create(rig.sequence), {
      append: (partition: number, key: string, value: string) =>
        failing(key, () => rig.sequence.append(partition, key, value)),
    }),
  });
  await rig.rated();
  await workers.stop();

  expect((await rig.sequence.endOffsets())[0]).toBeGreaterThan(21);
  expect((await board()).map(({ matches }) => matches)).toEqual([8, 8, 8, 8, 8]);
  expect((await board({ bots: true })).map(({ playerId }) => playerId)).toEqual(['bot2', 'bot1']);
  expect(await board({ withProvisional: false })).toEqual([]);
});

it('counts each once with three relays and raters at work, and ends the provisional mark at ten', async () => {
  await rig.appendTables(...duels(20, 5));
  running = await Promise.all([rig.startWorkers(), rig.startWorkers(), rig.startWorkers()]);
  await rig.rated();
  expect((await board({ withProvisional: false })).map(({ matches }) => matches)).toEqual([
    10, 10, 10, 10, 10,
  ]);
  expect(await rig.documents('rating_history')).toHaveLength(2 * 26);
});

it('pages a leaderboard and a history, and refuses the cursor of another list', async () => {
  const whole = await board();
  const first = await rig.ratings.leaderboard(PAIRS, { first: 3 });
  const after = first.edges.at(-1)!.cursor;
  const second = await rig.ratings.leaderboard(PAIRS, { first: 3, after });
  expect([first.hasNextPage, second.hasNextPage]).toEqual([true, false]);
  expect([...first.edges, ...second.edges].map(({ node }) => node)).toEqual(whole);
  expect(whole.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5]);
  expect(whole).toEqual(whole.toSorted((one, other) => other.rating - one.rating));

  const newer = await rig.ratings.history('anna', 2, { first: 4 });
  const older = await rig.ratings.history('anna', 2, { first: 9, after: newer.edges.at(-1)!.cursor });
  const history = [...newer.edges, ...older.edges].map(({ node }) => node);
  expect(history.map(({ matches }) => matches)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect(history.reduce((sum, { change }) => sum + change, 0)).toBeCloseTo(
    (await rig.ratings.of('anna'))[0]!.rating,
  );

  const refused = { code: 'INVALID_CURSOR' };
  await expect(rig.ratings.leaderboard({ ...PAIRS, bots: true }, { first: 1, after })).rejects.toMatchObject(
    refused,
  );
  await expect(rig.ratings.history('anna', 2, { first: 1, after: 'nonsense' })).rejects.toMatchObject(
    refused,
  );
});

it('narrows a history to a period, which includes its start and not its end', async () => {
  const [{ endedAt }] = (await rig.ratings.history('anna', 2, { first: 1 })).edges.map(
    ({ node }) => node,
  ) as [RatingChange];
  const countIn = async (period: { from?: Date; until?: Date }) =>
    (await rig.ratings.history('anna', 2, { first: 100, ...period })).edges.length;
  const later = new Date(endedAt.getTime() + 1);
  // The scripted matches all end at the same moment.
  expect(
    await Promise.all(
      [{ from: endedAt, until: later }, { from: later }, { until: endedAt }, { until: later }].map(countIn),
    ),
  ).toEqual([10, 0, 0, 10]);
  await expect(countIn({ from: later, until: endedAt })).rejects.toMatchObject({ code: 'INVALID_INPUT' });
});

it('reads every list from an index, in its order', async () => {
  const plans: unknown[] = [];
  const explained = new Ratings(
    storeWith({
      find: async (collection, query: Query) => {
        plans.push(await rig.store.explain(collection, query));
        return [];
      },
    }),
  );
  await explained.leaderboard(PAIRS, { first: 20 });
  await explained.leaderboard({ ...PAIRS, withProvisional: false }, { first: 20 });
  await explained.history('anna', 2, { first: 20 });
  expect(plans).toEqual([
    { index: ['players', 'isBot', 'rankKey'], sorts: false },
    { index: ['players', 'isBot', 'provisional', 'rankKey'], sorts: false },
    { index: ['playerId', 'players', 'matches'], sorts: false },
  ]);
});

it('gives equal ratings one rank, also across pages', async () => {
  await rig.appendTables(ratedMatch('teams', [...'uvwxyz'], [0, 1]).inCurrentFormat());
  await rig.rated();
  const ranks: number[] = [];
  for (let after: string | undefined, pages = 0; pages < 3; pages++) {
    const { edges } = await rig.ratings.leaderboard({ ...PAIRS, players: 6 }, { first: 2, after });
    ranks.push(...edges.map(({ node }) => node.rank));
    after = edges.at(-1)!.cursor;
  }
  expect(ranks).toEqual([1, 1, 1, 4, 4, 4]);
});

it('counts repeated wins less, except those that release 0.1.0 saw end', async () => {
  const repeats = (name: string) =>
    [1, 2, 3].map((number) => ratedMatch(`${name}-${number}`, [name, `${name}-friend`], [0, 1]));
  await rig.appendTables(...repeats('old'), ...repeats('new').map((table) => table.inCurrentFormat()));
  await rig.rated();
  const weightsOf = async (playerId: string) =>
    (await rig.ratings.history(playerId, 2, { first: 3 })).edges.map(({ node }) => node.weight);
  expect([await weightsOf('old'), await weightsOf('new')]).toEqual([
    [1, 1, 1],
    [0.25, 0.5, 1],
  ]);
});

it("removes an erased player, and changes nobody else's rating", async () => {
  const others = (await stored()).map((documents) => documents.filter(({ playerId }) => playerId !== 'anna'));
  await rig.erase('anna');
  await rig.rated();
  expect(await stored()).toEqual(others);
  expect((await board()).map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

it('has exactly the same ratings after a rebuild, which relays nothing, and then goes on', async () => {
  await Promise.all(running.map((workers) => workers.stop()));
  const [before, ends] = [await stored(), await rig.sequence.endOffsets()];
  expect(await runGaigel(['rebuild'], { env: rig.env })).toMatchObject({ code: 0 });
  expect((await rig.store.generation()).number).toBe(1);
  expect(await stored()).toEqual(before);

  await rig.startWorkers();
  await rig.appendTables(ratedMatch('later', ['bert', 'carl'], [0, 1]));
  await rig.rated();
  expect(await rig.ratings.of('bert')).toMatchObject([{ matches: 11 }]);
  // A relay that was stopped may still have repeated the erasure.
  expect((await rig.sequence.endOffsets())[0]).toBeLessThanOrEqual(ends[0]! + 3);
});

it('rates everything again if the read models were dropped, but not the private database', async () => {
  const before = await stored();
  await rig.store.commit(
    [RATING_CHECKPOINTS, RATINGS, RATING_HISTORY].map((collection) => ({
      kind: 'remove',
      collection,
      where: {},
    })),
  );
  await rig.rated();
  expect(await stored()).toEqual(before);
});

it('stops if the sequence has lost records', async () => {
  const checkpoint = (await rig.store.get(RATING_CHECKPOINTS, RATING_CHECKPOINT_ID))!;
  const document = { ...checkpoint, position: { ...checkpoint.position, offsets: [9999] } };
  await rig.store.commit([{ kind: 'put', collection: RATING_CHECKPOINTS, document }]);
  expect((await (await rig.startWorkers()).failed).message).toMatch(/has lost records/);
});
