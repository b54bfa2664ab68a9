import { COMMIT_FORMAT, UPCASTERS } from '@gaigel/upcasters';
import { type Deployment, freshDeployment, onCluster } from '../../../test/support/deployment';
import { collect } from '../../../test/support/following';
import {
  appendCommit,
  appendMarker,
  checkpointFits,
  type Commit,
  CommitReader,
  type EventLog,
  LogUnavailableError,
  openKafkaLog,
  openSqliteLog,
} from './index';
import { MAX_RECORD_BYTES } from './limits';

const deployments: Deployment[] = [];
const logs: EventLog[] = [];

function newStorage() {
  const deployment = freshDeployment();
  deployments.push(deployment);
  const { GAIGEL_KAFKA_BROKERS, GAIGEL_KAFKA_TOPIC_PREFIX, GAIGEL_DATA_DIR } = deployment.env;
  return async (partitions = 3) => {
    const log = await (onCluster
      ? openKafkaLog({
          brokers: [GAIGEL_KAFKA_BROKERS!],
          topicPrefix: GAIGEL_KAFKA_TOPIC_PREFIX!,
          partitions,
        })
      : openSqliteLog({ dataDir: GAIGEL_DATA_DIR!, partitions }));
    logs.push(log);
    return log;
  };
}

const newLog = (partitions?: number) => newStorage()(partitions);
const numbered = (count: number) => Array.from({ length: count }, (_, index) => String(index));

afterEach(async () => {
  await Promise.all(logs.splice(0).map((log) => log.close()));
  await Promise.all(deployments.splice(0).map((deployment) => deployment.cleanUp()));
});

describe('appending', () => {
  it('numbers each partition from zero', async () => {
    const log = await newLog();
    expect(await log.endOffsets()).toEqual([0, 0, 0]);
    await Promise.all([
      log.append(2, 'a', 'Schellen'),
      log.append(0, 'b', 'Eichel'),
      log.append(2, 'a', 'Herz'),
    ]);
    expect(await log.endOffsets()).toEqual([1, 0, 2]);
  });

  it('keeps the order of appends that did not wait for each other, across batches', async () => {
    const log = await newLog();
    const padding = 'x'.repeat(1000);
    await Promise.all(numbered(1500).map((n) => log.append(1, 'key', n + padding)));
    await log.append(1, 'key', 'last');

    const seen = collect(log);
    await seen.until('last');
    expect(seen.valuesIn(1).map((value) => value.replace(padding, ''))).toEqual([...numbered(1500), 'last']);
    expect(seen.records.map(({ offset }) => String(offset))).toEqual(numbered(1501));
  });

  it('covers a resolved append in endOffsets, while other calls are in flight', async () => {
    const log = await newLog();
    let asking = true;
    const others = (async () => {
      while (asking) await Promise.all([log.endOffsets(), new Promise(setImmediate)]);
    })();
    for (let count = 1; count <= 50; count++) {
      await log.append(0, 'key', 'value');
      expect((await log.endOffsets())[0]).toBe(count);
    }
    asking = false;
    await others;
  });

  it('takes the largest record, and refuses a larger or misplaced one without harm to its neighbours', async () => {
    const log = await newLog();
    const largest = 'ü'.repeat(MAX_RECORD_BYTES / 2);
    const outcomes = await Promise.allSettled([
      log.append(0, '', largest),
      log.append(0, 'k', largest),
      log.append(3, 'k', 'nowhere'),
      log.append(0, '', largest),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);

    const seen = collect(log, [1, 0, 0]);
    await seen.until(largest);
    expect(await log.endOffsets()).toEqual([2, 0, 0]);
  });

  it('finishes appends on closing, refuses later ones, and reopens with its own partition count', async () => {
    const open = newStorage();
    const first = await open(3);
    await Promise.all([first.append(1, 'key', 'kept'), first.close()]);
    await expect(first.append(1, 'key', 'late')).rejects.toThrow(LogUnavailableError);
    await expect(first.endOffsets()).rejects.toThrow(LogUnavailableError);

    expect(await (await open(5)).endOffsets()).toEqual([0, 1, 0]);
  });

  it('lets several nodes create and write one log at once', async () => {
    const open = newStorage();
    const nodes = await Promise.all([open(), open(), open()]);
    const views = nodes.map((node) => collect(node));
    const values = numbered(60);
    await Promise.all(values.map((value, index) => nodes[index % 3]!.append(0, 'key', value)));

    await Promise.all(views.map((view) => view.until(...values)));
    expect(views[0]!.records).toHaveLength(60);
    for (const view of views) expect(view.records).toEqual(views[0]!.records);
  });
});

describe('following', () => {
  it('starts at the given offsets, even inside a batch, and goes on with new records', async () => {
    const log = await newLog();
    await Promise.all(['a', 'b', 'c'].map((value) => log.append(0, 'key', value)));
    const seen = collect(log, [2, 0, 0]);
    await seen.until('c');
    await log.append(2, 'key', 'd');
    await seen.until('d');
    expect(seen.records).toEqual([
      { partition: 0, offset: 2, value: 'c' },
      { partition: 2, offset: 0, value: 'd' },
    ]);
  });

  it('hands a batch over again after any error in the handler, a TypeError too', async () => {
    const log = await newLog();
    await log.append(0, 'key', 'a');
    const batches: string[][] = [];
    await new Promise<void>((resolve) => {
      log.follow([0, 0, 0], async (records) => {
        batches.push(records.map(({ value }) => value));
        if (batches.length === 1) await log.append(0, 'key', 'b');
        if (batches.length < 3) throw new TypeError('a bug');
        if (batches.length === 4) resolve();
      });
    });
    expect(batches).toEqual([['a'], ['a'], ['a'], ['b']]);
  });

  it('stops only once the running handler is done, and calls none after it', async () => {
    const log = await newLog();
    const story: string[] = [];
    await log.append(0, 'key', 'a');
    await new Promise<void>((resolve) => {
      const following = log.follow([0, 0, 0], async () => {
        story.push('handling');
        void following.stop().then(() => resolve(void story.push('stopped')));
        await log.append(1, 'key', 'b');
        story.push('handled');
      });
    });
    await collect(log).until('b');
    expect(story).toEqual(['handling', 'handled', 'stopped']);
  });

  it('refuses offsets for another number of partitions', async () => {
    const log = await newLog();
    expect(() => log.follow([0], () => {})).toThrow(RangeError);
  });
});

describe('commits and checkpoints', () => {
  const create = (commitId: string): Commit => ({
    format: COMMIT_FORMAT,
    stream: 'table',
    version: 1,
    commitId,
    parentCommitId: null,
    commandId: 'open',
    at: '2026-01-01T00:00:00.000Z',
    readOffset: 0,
    events: [{ type: 'TableOpened' }],
  });

  async function play(log: EventLog, commitId: string) {
    const partition = log.partitionOf('table');
    await appendMarker(log, partition, 'hello');
    await appendCommit(log, create(commitId));
    const seen = collect(log);
    await seen.until(JSON.stringify(create(commitId)));
    const reader = new CommitReader(log.partitions, UPCASTERS);
    return { readings: seen.records.map((record) => reader.read(record)), checkpoint: reader.checkpoint() };
  }

  it('reads back markers and commits', async () => {
    const { readings } = await play(await newLog(), 'one');
    expect(readings).toEqual([
      { kind: 'marker', markerId: 'hello' },
      { kind: 'accepted', commit: create('one') },
    ]);
  });

  it('fits a checkpoint to its own log only', async () => {
    const [own, other, wider] = await Promise.all([newLog(), newLog(), newLog(4)]);
    const { checkpoint } = await play(own, 'one');
    expect(await checkpointFits(own, checkpoint)).toBe(true);
    await Promise.all([0, 1, 2].map((partition) => appendMarker(own, partition, 'later')));
    expect(await checkpointFits(own, checkpoint)).toBe(true);

    expect(await checkpointFits(wider, checkpoint)).toBe(false);
    expect(await checkpointFits(other, checkpoint)).toBe(false);
    await play(other, 'two');
    expect(await checkpointFits(other, checkpoint)).toBe(false);
    expect(await checkpointFits(other, new CommitReader(3, UPCASTERS).checkpoint())).toBe(true);
  });
});
