import { openRatedRig, ratedMatch, type RatedRig } from '../../../../test/support/read-models/rated-rig';
import { until } from '../../../../test/support/until';
import { RELAY_CHECKPOINT_ID, RELAY_CHECKPOINTS, RELAY_FORMAT } from '../outbox/documents';

let rig: RatedRig;
const checkpoint = () => rig.store.get(RELAY_CHECKPOINTS, RELAY_CHECKPOINT_ID);

async function startOnNotesOf(format: number) {
  const document = { ...(await checkpoint())!, format };
  await rig.store.commit([{ kind: 'put', collection: RELAY_CHECKPOINTS, document }]);
  return rig.startWorkers();
}

beforeAll(async () => {
  rig = await openRatedRig();
  await rig.appendTables(ratedMatch('duel', ['anna', 'bert'], [0, 1]));
  const workers = await rig.startWorkers();
  await rig.rated();
  await workers.stop();
});
afterAll(() => rig.close());

it('reads the log anew over notes of an older format, and rates no match twice', async () => {
  const [sent] = await rig.sequence.endOffsets();
  const workers = await startOnNotesOf(RELAY_FORMAT - 1);
  await until(async () => (await checkpoint())?.format === RELAY_FORMAT);
  await rig.rated();
  await workers.stop();

  expect((await rig.sequence.endOffsets())[0]).toBeGreaterThan(sent!);
  expect(await rig.documents('ratings')).toMatchObject([{ matches: 1 }, { matches: 1 }]);
});

it('stops at notes of a newer format', async () => {
  const { failed } = await startOnNotesOf(RELAY_FORMAT + 1);
  expect((await failed).message).toContain('only a later release');
});
