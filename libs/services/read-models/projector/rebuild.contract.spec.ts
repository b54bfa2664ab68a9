import { setTimeout as sleep } from 'node:timers/promises';
import { LogUnavailableError } from '@gaigel/event-log';
import {
  CHECKPOINTS,
  GATES,
  Generations,
  OPEN_STREAMS,
  OvertakenError,
  PARKED_STREAMS,
  POINTERS,
  rebuild,
} from '@gaigel/projections';
import { type Change, StoreUnavailableError } from '@gaigel/store';
import { onCluster } from '../../../../test/support/deployment';
import {
  erasureOf,
  holdsAny,
  keepPlaying,
  partsOf,
  tableOf,
} from '../../../../test/support/read-models/maintenance';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { until } from '../../../../test/support/until';
import { Explorer, RULE_SETS_TIMEOUT_MS } from '../explorer';
import { HANDS } from '../hands/documents';
import { selectionOf, Statistics } from '../statistics';
import { CurrentFormatStore, READ_MODELS, ReadModelStore } from './definition';
import { MODEL_COLLECTIONS, PROJECTION_FORMAT } from './models';

let rig: Rig;
const table = tableOf('a', 3).deal().move();

beforeEach(async () => {
  rig = await openRig();
  const projector = await rig.startProjector();
  await rig.appendTables(table);
  await rig.caughtUp();
  await projector.stop();
});
afterEach(() => rig.close());

const everything = () => Promise.all(MODEL_COLLECTIONS.map(({ name, scope }) => rig.documents(name, scope)));
const pointer = () => new Generations(rig.rawStore, READ_MODELS).readPointer();
const isSwitch = ([first]: Change[]) =>
  first?.kind === 'replace' && first.collection === POINTERS && (first.document as any).building === null;

async function setFormat(format: number) {
  const stored = await pointer();
  const document = { ...stored, serving: { ...stored.serving, format } };
  await rig.rawStore.commit([{ kind: 'put', collection: POINTERS, document }]);
}

/** A rebuild that has filled its generation and stands just before the switch, with the old writers held. */
async function rebuildUpToSwitch(signal?: AbortSignal) {
  let state = 'building';
  const commit = async (changes: Change[]) => {
    if (state === 'building' && isSwitch(changes)) {
      state = 'waiting';
      await until(() => state === 'going on');
    }
    return rig.rawStore.commit(changes);
  };
  const outcome = rebuild(partsOf(rig, { commit }), { signal }).catch((error: unknown) => error);
  await until(() => state === 'waiting');
  return () => ((state = 'going on'), outcome);
}

it('gives the same documents, mends every damage, and drops the old generation', async () => {
  const before = await everything();
  const parked = { _id: table.commits[0]!.stream, version: 9, reason: 'A fault of an earlier release.' };
  await rig.store.commit([
    { kind: 'remove', collection: HANDS, where: { _id: 'a-hand-2' } },
    { kind: 'put', collection: PARKED_STREAMS, document: parked },
  ]);
  await rig.rawStore.commit([{ kind: 'remove', collection: GATES, where: {} }]);

  expect(await rebuild(partsOf(rig))).toEqual({ generation: 1, records: table.commits.length, parked: [] });
  expect(await everything()).toEqual(before);
  expect(await rig.documents('projector_parked', 'private')).toEqual([]);
  expect(await holdsAny(rig, OPEN_STREAMS.name, 'private')).toBe(false);
  // On MongoDB the bare name is now a view.
  expect(await holdsAny(rig, 'hands')).toBe(onCluster);
});

it('lets no reader see the archive go backwards while two nodes project live play', async () => {
  await Promise.all([rig.startProjector(), rig.startProjector()]);
  const stopPlaying = keepPlaying(rig);
  const nodes = [new ReadModelStore(rig.rawStore), new ReadModelStore(rig.rawStore)];
  const counts: number[] = [];
  let isReading = true;
  const reading = (async () => {
    for (; isReading; await sleep(2)) counts.push((await nodes[counts.length % 2]!.find(HANDS, {})).length);
  })();

  await rebuild(partsOf(rig));
  await rebuild(partsOf(rig));
  const hands = 3 + (await stopPlaying()).length;
  await until(() => counts.at(-1) === hands);
  isReading = false;
  await reading;

  expect(counts[0]).toBeGreaterThanOrEqual(3);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  expect(await pointer()).toMatchObject({ serving: { number: 2 }, building: null, retired: [] });
  expect([await holdsAny(rig, 'hands_g1'), await holdsAny(rig, 'hands')]).toEqual([false, onCluster]);
  expect(rig.logged).toEqual([]);
});

it('tries the switch again if the old generation got further, so an erased player stays erased', async () => {
  const goOn = await rebuildUpToSwitch();
  // This makes the hold look as if it had run out.
  await rig.rawStore.commit([
    {
      kind: 'put',
      collection: GATES,
      document: { ...(await rig.rawStore.get(GATES, '0'))!, heldUntil: 0 } as any,
    },
  ]);
  await rig.append([erasureOf('ann')]);
  const projector = await rig.startProjector();
  await rig.caughtUp();
  await projector.stop();
  const erased = await everything();
  expect(JSON.stringify(erased)).not.toContain('"ann"');

  expect(await goOn()).toMatchObject({ generation: 1 });
  expect(await everything()).toEqual(erased);
});

it('leaves the old generation serving and nothing behind when it is interrupted', async () => {
  const before = await everything();
  const interruption = new AbortController();
  const progress = { begin: () => undefined, advance: () => interruption.abort(new Error('Interrupted.')) };
  await expect(rebuild(partsOf(rig), { signal: interruption.signal, progress })).rejects.toThrow(
    'Interrupted.',
  );
  expect(await pointer()).toMatchObject({ serving: { number: 0 }, building: null, retired: [] });
  expect(await holdsAny(rig, 'checkpoints_g1')).toBe(false);
  expect(await everything()).toEqual(before);
});

describe('an outage', () => {
  const isBatch = (changes: Change[]) => changes[1]?.collection.name === `${CHECKPOINTS.name}_g1`;
  const down = new StoreUnavailableError('The store is down.');
  const once = () => {
    const seen = new Set<string>();
    return (step: string) => !seen.has(step) && Boolean(seen.add(step));
  };

  it('is outlasted at every stage, also where a write took effect though it failed', async () => {
    const before = await everything();
    const isFirst = once();
    const parts = partsOf(rig, {
      async commit(changes) {
        const step = isBatch(changes) ? 'batch' : isSwitch(changes) ? 'switch' : null;
        const outcome = await rig.rawStore.commit(changes);
        if (step && isFirst(step)) throw down;
        return outcome;
      },
      drop: (collection) =>
        collection.name === HANDS.name && isFirst('drop')
          ? Promise.reject(down)
          : rig.rawStore.drop(collection),
    });
    const log = Object.assign(Object.create(rig.log), {
      endOffsets: () =>
        isFirst('ends') ? Promise.reject(new LogUnavailableError('The log is down.')) : rig.log.endOffsets(),
    });
    const told: string[] = [];
    const reporter = { ...partsOf(rig).logger, warn: (message: string) => void told.push(message) };

    expect(await rebuild({ ...parts, log }, { reporter })).toMatchObject({ generation: 1 });
    expect(['ends', 'batch', 'switch', 'drop'].filter(isFirst)).toEqual([]);
    expect(told[0]).toBe('Rebuilding failed and will be tried again: The log is down.');
    expect(await everything()).toEqual(before);
    expect(await pointer()).toMatchObject({ serving: { number: 1 }, building: null, retired: [] });
  });

  it('counts nothing twice if a write that timed out takes effect only after the next try has begun', async () => {
    const before = await everything();
    const isFirst = once();
    let late: Change[] = [];
    const commit = async (changes: Change[]) => {
      if (isBatch(changes) && isFirst('timeout')) {
        late = changes;
        throw down;
      }
      if (isBatch(changes) && isFirst('arrival')) expect(await rig.rawStore.commit(late)).toBe('applied');
      return rig.rawStore.commit(changes);
    };
    expect(await rebuild(partsOf(rig, { commit }))).toMatchObject({ generation: 1 });
    expect(await everything()).toEqual(before);
  });

  it('does not keep it from being interrupted, and no other failure is tried again', async () => {
    const failingWith = (error: Error) =>
      partsOf(rig, {
        commit: (changes) => (changes.length > 5 ? Promise.reject(error) : rig.rawStore.commit(changes)),
      });
    const interruption = new AbortController();
    const reporter = { ...partsOf(rig).logger, warn: () => interruption.abort(new Error('Interrupted.')) };
    await expect(rebuild(failingWith(down), { signal: interruption.signal, reporter })).rejects.toThrow(
      'Interrupted.',
    );
    await expect(rebuild(failingWith(new Error('Not allowed.')))).rejects.toThrow('Not allowed.');
    expect(await pointer()).toMatchObject({ serving: { number: 0 }, building: null, retired: [] });
  });
});

it('gives way to a second rebuild', async () => {
  const before = await everything();
  const goOn = await rebuildUpToSwitch();
  const second = rebuild(partsOf(rig));
  await until(async () => (await pointer()).building?.number !== 1);
  expect(await goOn()).toBeInstanceOf(OvertakenError);
  expect(await second).toMatchObject({ generation: 2 });
  expect(await holdsAny(rig, 'hands_g1')).toBe(false);
  expect(await everything()).toEqual(before);
});

it('has a projector drop what a rebuild has long left alone', async () => {
  const goOn = await rebuildUpToSwitch();
  const gate = { _id: '1', writeId: 'long ago', writtenAt: 0, heldUntil: 0 };
  await rig.rawStore.commit([{ kind: 'put', collection: GATES, document: gate }]);
  await rig.startProjector();
  await until(async () => !(await holdsAny(rig, 'hands_g1')));
  expect(await goOn()).toBeInstanceOf(OvertakenError);
  expect((await pointer()).serving.number).toBe(0);
});

it('is done once, by the projectors themselves, when the format has changed', async () => {
  await setFormat(PROJECTION_FORMAT - 1);
  await Promise.all([rig.startProjector(), rig.startProjector()]);
  await rig.appendTables(tableOf('b', 1));
  await until(async () => (await rig.documents('hands')).length === 4);
  expect(await pointer()).toMatchObject({ serving: { number: 1, format: PROJECTION_FORMAT }, lastNumber: 1 });
});

it('refuses statistics while an older format serves, but goes on with hands and plain totals', async () => {
  const currentFormat = new CurrentFormatStore(rig.rawStore);
  const explorer = new Explorer(currentFormat, RULE_SETS_TIMEOUT_MS, rig.store);
  const total = () => new Statistics(currentFormat).total(selectionOf('ann', 'ann'));
  const report = () => explorer.report({ kind: 'opening' });
  const before = [await total(), await report()];
  expect(before[0]).toMatchObject({ hands: 3 });

  await setFormat(PROJECTION_FORMAT - 1);
  const refusal = { code: 'UNAVAILABLE', message: expect.stringContaining('being rebuilt after an upgrade') };
  await expect(total()).rejects.toMatchObject(refusal);
  await expect(report()).rejects.toMatchObject(refusal);
  expect(await explorer.decisionsOf(['a-hand-2'])).toEqual([expect.any(Array)]);
  expect(await rig.archive.playerStatistics('ann', 'ann')).toMatchObject({ hands: 3 });

  await rebuild(partsOf(rig));
  expect([await total(), await report()]).toEqual(before);
});

it('stops a running projector at a newer format, and goes back only when told to', async () => {
  const projector = await rig.startProjector();
  await rig.appendTables(tableOf('b', 1));
  await rig.caughtUp();
  await setFormat(99);
  await rig.appendTables(tableOf('c', 1));
  expect((await projector.failed).message).toMatch(/have format 99/);
  expect(await rig.documents('hands')).toHaveLength(4);

  await expect(rebuild(partsOf(rig))).rejects.toThrow(/have format 99/);
  await rebuild(partsOf(rig), { downgrade: true });
  expect(await rig.documents('hands')).toHaveLength(5);
});
