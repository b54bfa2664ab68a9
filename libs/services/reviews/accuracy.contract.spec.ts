import { REVIEW_VERSION } from '@gaigel/bots';
import { selectionOf, type StatisticsFilter } from '@gaigel/read-models';
import { openRig, type Rig } from '../../../test/support/read-models/rig';
import { ScriptedTable } from '../../../test/support/read-models/scripted-table';
import { accuracyOf } from './accuracy';
import { REVIEW_COLLECTIONS, SUMMARIES } from './documents';

/** Anna's decisions in each are a power of two, so their sum says which hands were counted. */
const HANDS = [
  { id: 'march', players: ['anna', 'bert'], startsAt: '2025-03-01T19:00:00Z', decisions: 1 },
  { id: 'april', players: ['bert', 'carl', 'dora', 'anna'], startsAt: '2025-04-01T19:00:00Z', decisions: 2 },
  { id: 'secret', players: ['carl', 'anna'], startsAt: '2025-05-01T19:00:00Z', decisions: 4 },
  { id: 'june', players: ['dora', 'anna'], startsAt: '2025-06-01T19:00:00Z', decisions: 8 },
];
let rig: Rig;

const accuracy = (filter: StatisticsFilter, viewerId: string | null = null, maxHands?: number) =>
  accuracyOf(rig.rawStore, rig.store, selectionOf('anna', viewerId, filter), maxHands);

beforeAll(async () => {
  rig = await openRig();
  await rig.rawStore.prepare(REVIEW_COLLECTIONS);
  await rig.startProjector();
  for (const { id, players, startsAt, decisions } of HANDS) {
    const visibility = id === 'secret' ? 'private' : 'public';
    const table = new ScriptedTable(id, players, { startsAt, visibility }).play(1);
    await rig.appendTables(table);
    const seats = players.map((name) =>
      name === 'anna' ? { decisions, accuracy: decisions / 10 } : { decisions: 100, accuracy: 0 },
    );
    // What an older reviewer wrote counts too.
    const document = { _id: table.hands[0]!.id, version: id === 'march' ? 1 : REVIEW_VERSION, seats };
    await rig.rawStore.commit([{ kind: 'put', collection: SUMMARIES, document }]);
  }
  await rig.caughtUp();
});
afterAll(() => rig.close());

it("pools the player's own decisions, and those of private hands only for the player", async () => {
  expect(await accuracy({})).toEqual({
    value: expect.closeTo((0.1 + 2 * 0.2 + 8 * 0.8) / 11),
    hands: 3,
    decisions: 11,
    handsSearched: 3,
    hasOlderHands: false,
  });
  expect((await accuracy({}, 'anna')).decisions).toBe(15);
  expect((await accuracy({ visibility: 'private' }, 'carl')).decisions).toBe(0);
});

it.each<[StatisticsFilter, number]>([
  [{ players: 4 }, 2],
  [{ players: 2 }, 1 + 4 + 8],
  [{ partnerId: 'carl' }, 2],
  [{ opponentId: 'carl' }, 4],
  [{ visibility: 'private' }, 4],
  [{ from: new Date('2025-04-01'), until: new Date('2025-06-01') }, 2 + 4],
])('follows the filter %j', async (filter, decisions) => {
  expect((await accuracy(filter, 'anna')).decisions).toBe(decisions);
});

it('takes the latest of the hands that pass the filter, and says whether there are older ones', async () => {
  expect(await accuracy({}, 'anna', 2)).toMatchObject({
    decisions: 4 + 8,
    handsSearched: 2,
    hasOlderHands: true,
  });
  expect(await accuracy({ opponentId: 'bert' }, 'anna', 2)).toMatchObject({
    decisions: 1 + 2,
    hasOlderHands: false,
  });
});
