import type { Commit } from '@gaigel/event-log';
import { type DocumentStore, StoreUnavailableError } from '@gaigel/store';
import { accessOf } from '../../../../test/support/read-models/maintenance';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { recount, ScriptedTable } from '../../../../test/support/read-models/scripted-table';
import { MODEL_COLLECTIONS } from './models';

let rig: Rig;
beforeEach(async () => void (rig = await openRig()));
afterEach(() => rig.close());

const table = new ScriptedTable('a', ['ann', 'bob', 'cem']).play(3);
const erasures = [accessOf('ann', 'erased'), accessOf('bob', 'banned'), accessOf('cem', 'erased')];
const half = Math.floor(table.commits.length / 2);

async function expectOnlyBobIsKnown() {
  const everything = JSON.stringify(
    await Promise.all(MODEL_COLLECTIONS.map(({ name, scope }) => rig.documents(name, scope))),
  );
  expect(everything).not.toMatch(/"(ann|cem)"/);
  const anonymous = { kind: 'anonymous', isBot: false };
  const { edges } = await rig.archive.hands({ viewerId: null, playerId: 'bob', first: 10 });
  expect(edges.map(({ node }) => node.occupants)).toEqual(
    Array(3).fill([anonymous, { kind: 'player', playerId: 'bob', isBot: false }, anonymous]),
  );
  expect(await rig.archive.playerStatistics('bob', null)).toEqual(recount('bob', table.hands));
}

it.each<[string, Commit[][]]>([
  ['before', [erasures, table.commits]],
  ['after', [table.commits, erasures]],
  ['between', [table.commits.slice(0, half), erasures, table.commits.slice(half)]],
  ['in one batch with', [[...table.commits, ...erasures]]],
])('gives the same documents when an erasure is read %s the hands', async (_, runs) => {
  for (const commits of runs) {
    await rig.append(commits);
    const projector = await rig.startProjector();
    await rig.caughtUp();
    await projector.stop();
  }
  await expectOnlyBobIsKnown();
});

it('takes an erasure up again that was cut short', async () => {
  await rig.appendTables(table);
  const first = await rig.startProjector();
  await rig.caughtUp();
  await first.stop();

  await rig.append(erasures);
  let commits = 0;
  const commit: DocumentStore['commit'] = (changes) =>
    ++commits === 2
      ? Promise.reject(new StoreUnavailableError('The line is down.'))
      : rig.store.commit(changes);
  await rig.startProjector(Object.assign(Object.create(rig.store), { commit }));
  await rig.caughtUp();
  expect(commits).toBeGreaterThan(3);
  await expectOnlyBobIsKnown();
});
