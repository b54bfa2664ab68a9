import { appendMarker, type Commit, NewerFormatError } from '@gaigel/event-log';
import { CHECKPOINTS, OPEN_STREAMS, rebuild, startProjector } from '@gaigel/projections';
import { type Change, type DocumentStore, StoreUnavailableError } from '@gaigel/store';
import { partsOf } from '../../../../test/support/read-models/maintenance';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { recount, ScriptedTable } from '../../../../test/support/read-models/scripted-table';
import { until } from '../../../../test/support/until';
import { READ_MODELS } from './definition';
import { MODEL_COLLECTIONS } from './models';

let rig: Rig;

beforeEach(async () => {
  rig = await openRig();
});

afterEach(() => rig.close());

const tableOf = (id: string, hands: number) => new ScriptedTable(id, ['ann', 'bob']).play(hands);

async function expectArchiveOf(...tables: { hands: ScriptedTable['hands'] }[]) {
  await rig.caughtUp();
  const hands = tables.flatMap((table) => table.hands).sort((a, b) => (a.id < b.id ? -1 : 1));
  expect(await rig.documents('hand_events')).toEqual(hands.map(({ id, events }) => ({ _id: id, events })));
  expect(await rig.archive.playerStatistics('ann', null)).toEqual(recount('ann', hands));
}

/** Wraps the real store, so that a test can intercept each commit. */
function storeThrough(commit: DocumentStore['commit']): DocumentStore {
  return Object.assign(Object.create(rig.store), { commit });
}

async function projectAndStop(table: ScriptedTable) {
  const projector = await rig.startProjector();
  await rig.appendTables(table);
  await rig.caughtUp();
  await projector.stop();
}

it('counts doubled and losing records once or not at all, and passes over the rest', async () => {
  const table = tableOf('a', 2).close();
  const lastMove = table.commits.at(-2)!;
  await rig.append(table.commits.slice(0, -1).flatMap((commit) => [commit, commit]));
  await rig.append([{ ...lastMove, commitId: 'loser' }, table.commits.at(-1)!, ...table.commits]);
  await appendMarker(rig.log, 0, 'marker');
  await rig.log.append(0, 'key', 'a hidden card');
  await rig.startProjector();
  await expectArchiveOf(table);
  await until(() => rig.logged.length > 0);
  expect(rig.logged).toEqual([expect.stringMatching(/passed over the record at offset \d+ of partition 0/)]);
  expect(rig.logged.join()).not.toContain('hidden card');
});

it('goes on from the middle of a hand after a restart, and remembers what was closed', async () => {
  const [table, closed] = [tableOf('a', 2), tableOf('closed', 1).close()];
  await rig.appendTables(closed);
  const half = Math.ceil(table.commits.length / 2) + 1;
  for (const commits of [
    table.commits.slice(0, 6),
    table.commits.slice(4, half),
    table.commits.slice(half),
  ]) {
    const projector = await rig.startProjector();
    await rig.append([...commits, ...closed.commits.slice(0, 1)]);
    await rig.caughtUp();
    await projector.stop();
  }
  await expectArchiveOf(table, closed);
  expect(await rig.documents('projector_streams', 'private')).toMatchObject([{ _id: 'table-a' }]);
});

it('stores nothing of an open table for its moves', async () => {
  const table = tableOf('a', 2).deal().move();
  const stored: unknown[] = [];
  await rig.startProjector(
    storeThrough((changes) => {
      stored.push(...changes.filter(({ collection }) => collection.name === OPEN_STREAMS.name));
      return rig.store.commit(changes);
    }),
  );
  await rig.append(table.commits.slice(0, 1));
  await rig.caughtUp();
  stored.length = 0;
  await rig.append(table.commits.slice(1));
  await expectArchiveOf(table);
  expect(stored).toEqual([]);
});

it('reads only a bounded part of the log again for a table that stays open, and stores the same in any batches', async () => {
  const storeEvery = 8;
  const parts = {
    ...partsOf(rig),
    definition: { ...READ_MODELS, deferred: { ...READ_MODELS.deferred, storeEvery } },
  };
  const table = tableOf('a', 2);
  const partition = rig.log.partitionOf('table-a');
  const project = async (append: () => Promise<unknown>) => {
    await append();
    const projector = await startProjector(parts);
    await rig.caughtUp().finally(() => projector.stop());
    const [{ position, refoldFrom }] = await rig.documents('checkpoints');
    return position.offsets[partition] - refoldFrom[partition];
  };
  // Each commit follows its own child, which is refused, and is followed by a rival and by itself.
  const withLosers = (from: number, to?: number) =>
    table.commits.slice(from, to).flatMap((commit) => {
      const child = { ...commit, commitId: 'early', parentCommitId: commit.commitId };
      return [child, commit, { ...commit, commitId: 'rival' }, commit];
    });

  expect(await project(() => rig.append(withLosers(0, 1)))).toBe(3);
  expect(await project(() => rig.append(withLosers(1, 7)))).toBe(3);
  const waitLong = async () => {
    for (let count = 0; count < storeEvery + 1; count++) await appendMarker(rig.log, partition, 'marker');
  };
  expect(await project(waitLong)).toBe(0);
  expect(await project(() => rig.append(withLosers(7)))).toBeLessThan(storeEvery);
  await expectArchiveOf(table);

  const streams = await rig.documents('projector_streams', 'private');
  await rebuild(parts);
  expect(await rig.documents('projector_streams', 'private')).toEqual(streams);
});

it('keeps the head of a stream that is no table, and projects none of it', async () => {
  const commits = tableOf('a', 1).commits.map((commit) => ({ ...commit, stream: 'queue-a' }));
  for (const part of [commits.slice(0, 2), commits.slice(2)]) {
    const projector = await rig.startProjector();
    await rig.append(part);
    await rig.caughtUp();
    await projector.stop();
  }
  await expectArchiveOf();
  expect(await rig.documents('projector_streams', 'private')).toEqual([
    { _id: 'queue-a', commitId: commits.at(-1)!.commitId },
  ]);
});

it('counts nothing twice when two projectors race, and the loser takes over from the winner', async () => {
  const tables = ['a', 'b', 'c'].map((id) => tableOf(id, 2));
  await rig.appendTables(...tables.slice(0, 2));

  // Both first batches are held until they can be sent together.
  let arrived = 0;
  const firstOutcomes: string[] = [];
  const racers = await Promise.all(
    [0, 1].map((racer) =>
      rig.startProjector(
        storeThrough(async (changes) => {
          arrived++;
          await until(() => arrived >= 2);
          const outcome = await rig.store.commit(changes);
          firstOutcomes[racer] ??= outcome;
          return outcome;
        }),
      ),
    ),
  );
  await expectArchiveOf(...tables.slice(0, 2));
  await until(() => firstOutcomes[0] && firstOutcomes[1]);
  expect(firstOutcomes.toSorted()).toEqual(['applied', 'conflict']);

  await racers[firstOutcomes.indexOf('applied')]!.stop();
  await rig.appendTables(tables[2]!);
  await expectArchiveOf(...tables);
  expect(rig.logged).toEqual([]);
});

it.each(['lost', 'applied'])('outlasts a commit that fails and was in truth %s', async (truth) => {
  const [first, second] = [tableOf('a', 2), tableOf('b', 1)];
  await rig.appendTables(first);
  let failures = 0;
  await rig.startProjector(
    storeThrough(async (changes) => {
      if (failures > 0 || !changes.some(({ kind }) => kind === 'increment')) return rig.store.commit(changes);
      if (truth === 'applied') await rig.store.commit(changes);
      failures++;
      throw new StoreUnavailableError('The line is down.');
    }),
  );
  await until(() => failures > 0);
  await rig.appendTables(second);
  await expectArchiveOf(first, second);
  await until(() => rig.logged.length > 1);
  expect(rig.logged).toEqual([expect.stringContaining('The line is down.'), 'Projecting works again.']);
});

it('parks streams that cannot be projected, for good, and holds up no other', async () => {
  const spoil = (id: string, from: string | RegExp, to: string) => {
    const table = tableOf(id, 1);
    const sound = table.commits.length;
    const later = JSON.stringify(table.play(2).commits.slice(sound)).replace(from, to);
    const commits: Commit[] = [...table.commits.slice(0, sound), ...JSON.parse(later)];
    return { commits, hands: table.hands.slice(0, 1) };
  };
  const spoilt = [
    spoil('no-event', '"events":[', '"events":[null,'),
    spoil('no-deal', '"CardsDealt"', '"Unheard of"'),
    spoil('no-points', /"HandEnded","points":\[.*?\]/, '"HandEnded","points":["HA","HA"]'),
    spoil('no-id', '"HandScored","handId"', '"HandScored","other"'),
    spoil('same-id', /same-id-hand-2/g, 'same-id-hand-1'),
  ];
  const healthy = tableOf('healthy', 2);

  const projector = await rig.startProjector();
  await Promise.all(spoilt.map(({ commits }) => rig.append(commits.slice(0, -2))));
  await rig.caughtUp();
  await projector.stop();
  await rig.startProjector();
  await rig.append([...spoilt.flatMap(({ commits }) => commits.slice(-2)), ...healthy.commits]);

  await expectArchiveOf(healthy, ...spoilt);
  const streams = spoilt.map(({ commits }) => commits[0]!.stream).sort();
  expect((await rig.documents('projector_parked', 'private')).map(({ _id }) => _id)).toEqual(streams);
  expect(rig.logged.toSorted()).toEqual(
    streams.map((stream) => expect.stringContaining(`parked stream ${stream} at version`)),
  );
  expect(rig.logged.join()).not.toMatch(/\b[EBHS][ATKOU7]\b|Unheard/);
});

it('gives the same documents and cursors again once the read models are dropped', async () => {
  const table = tableOf('a', 3).deal().move();
  await projectAndStop(table);
  const everything = () =>
    Promise.all(MODEL_COLLECTIONS.map(({ name, scope }) => rig.documents(name, scope)));
  const before = await everything();
  await rig.store.commit(
    [CHECKPOINTS, ...MODEL_COLLECTIONS].map((collection): Change => ({
      kind: 'remove',
      collection,
      where: {},
    })),
  );
  await rig.startProjector();
  await rig.caughtUp();
  expect(await everything()).toEqual(before);
});

describe('stops for good', () => {
  const failure = async () => (await (await rig.startProjector()).failed).message;
  const editCheckpoint = async (edit: (checkpoint: any) => void) => {
    const [document] = await rig.documents('checkpoints');
    edit(document);
    await rig.store.commit([{ kind: 'put', collection: CHECKPOINTS, document }]);
  };

  beforeEach(() => projectAndStop(tableOf('a', 0)));

  it('on a checkpoint from another log', async () => {
    await editCheckpoint(({ position }) => position.digests.fill('of another record'));
    expect(await failure()).toMatch(/projected from another event log/);
  });

  it('when the private database has lost its streams', async () => {
    await rig.store.commit([{ kind: 'remove', collection: OPEN_STREAMS, where: {} }]);
    expect(await failure()).toMatch(/counts 1 open streams, but the private database holds 0/);
  });

  it('at a record from a later release', async () => {
    await rig.log.append(0, 'key', '{"format":99}');
    expect(await (await rig.startProjector()).failed).toBeInstanceOf(NewerFormatError);
  });
});
