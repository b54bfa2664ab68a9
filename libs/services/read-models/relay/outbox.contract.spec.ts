import { rebuild } from '@gaigel/projections';
import { partsOf } from '../../../../test/support/read-models/maintenance';
import { openRatedRig, ratedMatch, type RatedRig } from '../../../../test/support/read-models/rated-rig';
import { ratingsFold } from '../ratings/catch-up';
import { RELAY_OUTBOX } from '../outbox/documents';
import { startRelayAndRater } from './start';

let rig: RatedRig;
const duel = (id: string) => ratedMatch(id, ['anna', 'bert'], [0, 1]);
const outbox = () => rig.store.find(RELAY_OUTBOX, {});

async function projectWithoutRelay(...ids: string[]) {
  const projector = await rig.startProjector();
  for (const id of ids) {
    await rig.appendTables(duel(id));
    await rig.caughtUp();
  }
  await projector.stop();
}

async function relayAndExpect(matches: number) {
  const [sent] = await rig.sequence.endOffsets();
  const [{ matches: before = 0 } = {}] = await rig.ratings.of('anna');
  const workers = await rig.startWorkers();
  await rig.rated();
  await workers.stop();
  expect(await rig.ratings.of('anna')).toMatchObject([{ matches }]);
  expect((await rig.sequence.endOffsets())[0]).toBe(sent! + matches - before);
  expect(await outbox()).toEqual([]);
}

beforeAll(async () => {
  rig = await openRatedRig();
});
afterAll(() => rig.close());

// The tests build on one another.

it('reads the log itself for what was projected before it had a checkpoint', async () => {
  await projectWithoutRelay('early');
  expect(await outbox()).toEqual([]);
  await relayAndExpect(1);
});

it('sends what was projected while it was down, and reads no commit for that', async () => {
  await projectWithoutRelay('a', 'b', 'c', 'd', 'e');
  expect((await outbox()).length).toBeGreaterThanOrEqual(5);

  let follows = 0;
  const log = Object.assign(Object.create(rig.log), {
    follow: (...args: Parameters<typeof rig.log.follow>) => (follows++, rig.log.follow(...args)),
  });
  const { store, sequence } = rig;
  const workers = await startRelayAndRater({
    log,
    store,
    sequence,
    results: null,
    logger: partsOf(rig).logger,
  });
  await rig.rated().finally(() => workers.stop());
  // It reads the last record of each partition back, to check that the log is the same.
  expect(follows).toBe(1);
  const { edges } = await rig.ratings.history('anna', 2, { first: 10 });
  expect(edges.map(({ node }) => node.matchId)).toEqual(
    ['e', 'd', 'c', 'b', 'a', 'early'].map((id) => `${id}-match`),
  );
  expect(await outbox()).toEqual([]);
});

it('sends once what waited in the outbox during a rebuild, and what only the rebuild has projected', async () => {
  await projectWithoutRelay('waiting');
  await rig.appendTables(duel('rebuilt'));
  await rebuild({ ...partsOf(rig), folds: [ratingsFold(rig.sequence)] });
  await relayAndExpect(8);
});
