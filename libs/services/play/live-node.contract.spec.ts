import { randomUUID } from 'node:crypto';
import { appendCommit, type Commit, type EventLog } from '@gaigel/event-log';
import { Refusal } from '@gaigel/refusal';
import type { DocumentStore } from '@gaigel/store';
import { COMMIT_FORMAT } from '@gaigel/upcasters';
import { nodesPerTest, openNodes } from '../../../test/support/streams/nodes';
import { until } from '../../../test/support/until';
import { CLOSED_STREAM_MEMORY_MS } from '../../platform/streams/held-streams';
import type { LiveNode } from '../../platform/streams/live-node';
import { discardSnapshot, snapshotPosition } from '../../platform/streams/snapshot';
import { pack, SEGMENTS } from '../../platform/streams/snapshot-segments';
import { CHANGES_PER_STEP } from '../../platform/streams/snapshot-steps';
import type { StreamKind } from '../../platform/streams/stream-kind';

const rig = nodesPerTest();

/** A list of words. "end" closes it, "afresh" starts it over, and "poison" cannot be folded. */
const words: StreamKind<string[], string, number> = {
  prefix: 'words-',
  evolve(state, { events }) {
    if (events.includes('poison')) throw new TypeError('poison');
    return events[0] === 'afresh' ? events : [...(state ?? []), ...events];
  },
  isClosed: (events) => events.includes('end'),
  restatesStream: ({ events }) => events[0] === 'afresh',
  receiptOf: (state) => state.length,
};

const start = () => rig.start({ kinds: [words] });
const say = (
  { node }: { node: LiveNode },
  word: string,
  stream = 'words-a',
  commandId = `${stream}:${word}`,
) => node.execute(words, { stream, commandId, inputDigest: word, decide: () => [word] });
const heard = async ({ node }: { node: LiveNode }, stream = 'words-a') => {
  await node.follower.barrier(stream);
  return node.streams.stateOf(words, stream);
};
const after = (head: Commit, changes: Partial<Commit>): Commit => ({
  ...head,
  version: head.version + 1,
  commitId: 'next',
  commandId: 'next',
  parentCommitId: head.commitId,
  ...changes,
});
const storedSegments = async () => (await rig.store.find(SEGMENTS, {})).map(({ stream }) => stream).sort();

describe('commands', () => {
  it('from racing nodes each count once, in one order for all', async () => {
    const nodes = [await start(), await start()];
    const said = Array.from({ length: 30 }, (_, index) => `w${index}`);
    const answers = await Promise.all(said.map((word, index) => say(nodes[index % 2]!, word)));

    const order = (await heard(nodes[0]!))!;
    expect(await heard(nodes[1]!)).toEqual(order);
    expect(answers.map(({ receipt }) => order[receipt! - 1])).toEqual(said);
    expect(order).toHaveLength(said.length);
  });

  it('that only one can win give the loser a true refusal', async () => {
    const nodes = [await start(), await start()];
    const outcomes = await Promise.allSettled(
      nodes.map(({ node }, index) =>
        node.execute(words, {
          stream: 'words-a',
          decide: (state) => (state ? new Refusal('SEAT_TAKEN', '') : [`n${index}`]),
        }),
      ),
    );
    const winner = outcomes.findIndex(({ status }) => status === 'fulfilled');
    expect(outcomes[1 - winner]).toMatchObject({ reason: { code: 'SEAT_TAKEN' } });
    expect(await heard(nodes[0]!)).toEqual([`n${winner}`]);
  });

  it('are answered as at first when retried, at any node, at once or after the close', async () => {
    const [one, other] = [await start(), await start()];
    const twins = await Promise.all([say(one, 'x'), say(other, 'x'), say(one, 'x')]);
    await say(one, 'end');
    expect([...twins, await say(other, 'x')].map(({ receipt }) => receipt)).toEqual([1, 1, 1, 1]);
    expect(await heard(other)).toEqual(['x', 'end']);
  });

  it('are refused under a used id with other input or another stream', async () => {
    const node = await start();
    await say(node, 'x', 'words-a', 'id');
    await expect(say(node, 'y', 'words-a', 'id')).rejects.toMatchObject({ code: 'KEY_REUSED' });
    await expect(say(node, 'x', 'words-b', 'id')).rejects.toMatchObject({ code: 'KEY_REUSED' });
  });

  it('are not refused for what a node has yet to read', async () => {
    const [one, other] = [await start(), await start()];
    for (let round = 0; round < 10; round++) {
      const stream = `words-${round}`;
      await say(one, 'first', stream);
      const { state } = await other.node.execute(words, {
        stream,
        decide: (state) => (state ? ['second'] : new Refusal('NOT_FOUND', '')),
      });
      expect(state).toEqual(['first', 'second']);
    }
  });
});

describe('records', () => {
  it('that arrive twice count once, and a late create revives no closed stream', async () => {
    const node = await start();
    for (const word of ['x', 'y', 'end']) await say(node, word);
    for (const commit of node.commitsOf('words-a')) await appendCommit(rig.log, commit);
    expect(await heard(node)).toEqual(['x', 'y', 'end']);
    expect(await heard(await start())).toEqual(['x', 'y', 'end']);
  });

  it('that cannot be read or folded hold up no other stream', async () => {
    const node = await start();
    await rig.log.append(rig.log.partitionOf('words-b'), 'words-b', 'not JSON');
    await expect(say(node, 'poison')).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      details: { retryAfterMs: 60_000 },
    });
    expect((await say(node, 'fine', 'words-b')).state).toEqual(['fine']);
  });

  it('of a newer format keep the node from being ready', async () => {
    const { node } = await start();
    await rig.log.append(0, 'key', '{"format":99}');
    await until(() => !node.isReady);
    expect(node.follower.haltedBy?.message).toMatch(/Upgrade/);
  });
});

describe('the snapshot', () => {
  it('lets a node start where the last one stopped, with its memory of commands', async () => {
    for (const word of ['x', 'y']) {
      const node = await start();
      await say(node, word);
      await node.stop();
    }
    const ends = await rig.log.endOffsets();
    const node = await start();
    expect(node.restoredOffsets).toEqual(ends);
    expect(await say(node, 'x')).toEqual({ state: ['x', 'y'], receipt: 1 });
    expect((await say(node, 'z')).state).toEqual(['x', 'y', 'z']);
  });

  it('drops what the streams have forgotten', async () => {
    const first = await start();
    for (const stream of ['words-a', 'words-b', 'words-c']) await say(first, 'x', stream);
    await first.stop();
    expect(await storedSegments()).toEqual(['words-a', 'words-b', 'words-c']);

    const second = await start();
    const longAgo = new Date(Date.now() - CLOSED_STREAM_MEMORY_MS - 1000).toISOString();
    await appendCommit(
      rig.log,
      after(second.commitsOf('words-a')[0]!, { events: ['end'], closes: true, at: longAgo }),
    );
    await say(second, 'afresh', 'words-b');
    expect(await heard(second)).toBeNull();
    await second.stop();
    expect(await storedSegments()).toEqual(['words-b', 'words-c']);

    const third = await start();
    expect([await heard(third), await heard(third, 'words-b')]).toEqual([null, ['afresh']]);
    await expect(say(third, 'again')).rejects.toMatchObject({ code: 'KEY_REUSED' });
  });

  it('is kept whole by nodes that take turns, though each lets go of what is saved', async () => {
    const [one, other] = [await start(), await start()];
    await say(one, 'x');
    await say(one, 'x', 'words-b');
    await one.stop();
    await other.node.follower.barrier();
    await say(other, 'y');
    await other.stop();
    expect([...other.node.streams.all()].flatMap(({ unsaved }) => unsaved)).toEqual([]);

    const third = await start();
    await say(third, 'z');
    await third.stop();
    const ends = await rig.log.endOffsets();
    const last = await start();
    expect(last.restoredOffsets).toEqual(ends);
    expect([await heard(last), await heard(last, 'words-b')]).toEqual([['x', 'y', 'z'], ['x']]);
  });

  it('is saved in steps if it is large, and is valid after each of them', async () => {
    const streams = Array.from({ length: 4 * CHANGES_PER_STEP }, (_, index) => `words-${index}`);
    const said: string[] = [];
    function startWithStoreFailingAfter(steps: number) {
      const commit: DocumentStore['commit'] = (changes) =>
        steps-- > 0 ? rig.store.commit(changes) : Promise.reject(new Error('The power is cut.'));
      return rig.start({ kinds: [words], snapshots: Object.assign(Object.create(rig.store), { commit }) });
    }
    /** Says a word in every stream, and returns which partitions are then saved to their end. */
    async function savedAfter(steps: number) {
      const node = await startWithStoreFailingAfter(steps);
      said.push(`w${said.length}`);
      await Promise.all(streams.map((stream) => say(node, said.at(-1)!, stream)));
      await node.stop();

      const ends = await rig.log.endOffsets();
      const next = await startWithStoreFailingAfter(0);
      expect(streams.map((stream) => next.node.streams.stateOf(words, stream))).toEqual(
        streams.map(() => said),
      );
      return next.restoredOffsets.map((offset, partition) => offset === ends[partition]);
    }

    expect(await savedAfter(1)).toEqual([true, false, false]);
    expect(await savedAfter(3)).toEqual([true, true, true]);
    expect(await savedAfter(2)).toEqual([true, true, false]);
    expect(await savedAfter(3)).toEqual([true, true, true]);
  });

  it('never goes back, even if a node that could not use it writes it anew', async () => {
    const streams = Array.from({ length: 4 * CHANGES_PER_STEP }, (_, index) => `words-${index}`);
    const positions: number[][] = [];
    const commit: DocumentStore['commit'] = async (changes) => {
      const outcome = await rig.store.commit(changes);
      positions.push((await snapshotPosition(rig.store))!.offsets);
      return outcome;
    };
    const snapshots = Object.assign(Object.create(rig.store), { commit });
    const [one, other] = [await start(), await rig.start({ kinds: [words], snapshots })];
    await Promise.all(streams.map((stream) => say(one, 'x', stream)));
    await one.stop();
    await other.node.follower.barrier();
    await other.stop();
    expect(positions).toEqual([await rig.log.endOffsets()]);
  });

  it('is not replaced by a node that has read less of the log', async () => {
    let isLagging = false;
    let follows = 0;
    const follow: EventLog['follow'] = (from, handle) => {
      const isNodesOwn = follows++ === 0;
      return rig.log.follow(from, (records) => (isNodesOwn && isLagging ? undefined : handle(records)));
    };
    const through = Object.create(rig.log, { follow: { value: follow } });
    const lagging = await rig.start({ kinds: [words], through });
    const other = await start();
    isLagging = true;
    await say(other, 'x');
    await other.stop();
    await lagging.stop();
    expect((await snapshotPosition(rig.store))!.offsets).toEqual(await rig.log.endOffsets());
  });

  it('is loaded once another node has finished the steps of its save', async () => {
    const first = await start();
    await say(first, 'x');
    await first.stop();
    const ends = await rig.log.endOffsets();

    let savingUntil: number | undefined;
    const get = async (...args: Parameters<DocumentStore['get']>) => {
      savingUntil ??= Date.now() + 500;
      const manifest = await rig.store.get(...args);
      return Date.now() < savingUntil ? { ...manifest, revision: randomUUID() } : manifest;
    };
    const snapshots = Object.assign(Object.create(rig.store), { get });
    expect((await rig.start({ kinds: [words], snapshots })).restoredOffsets).toEqual(ends);
  });

  it('is not saved in part by a node under which it was discarded', async () => {
    const first = await start();
    await say(first, 'x');
    await first.stop();
    const second = await start();
    await discardSnapshot(rig.store);
    await say(second, 'y');
    await second.stop();
    expect([...second.node.streams.all()].flatMap(({ unsaved }) => unsaved)).toEqual([]);

    const third = await start();
    expect(third.restoredOffsets.every((offset) => offset === 0)).toBe(true);
    expect(await heard(third)).toEqual(['x', 'y']);
  });

  it('is not used if it holds a commit of a later release', async () => {
    const first = await start();
    await say(first, 'x');
    const commit = after(first.commitsOf('words-a')[0]!, { format: COMMIT_FORMAT + 1 });
    await first.stop();
    const [document] = await pack(
      [{ stream: commit.stream, records: [{ partition: 0, offset: 1000, value: JSON.stringify(commit) }] }],
      AbortSignal.abort(),
    );
    await rig.store.commit([{ kind: 'insert', collection: SEGMENTS, document: document! }]);

    const node = await start();
    expect(node.restoredOffsets.every((offset) => offset === 0)).toBe(true);
    expect(await heard(node)).toEqual(['x']);
  });

  it('is not trusted when it was taken from another log', async () => {
    const elsewhere = await openNodes();
    try {
      const stranger = await elsewhere.start({ kinds: [words], snapshots: rig.store });
      await say(stranger, 'foreign');
      await stranger.stop();
    } finally {
      await elsewhere.close();
    }
    const node = await start();
    expect(node.restoredOffsets.every((offset) => offset === 0)).toBe(true);
    await say(node, 'own', 'words-b');
    await node.stop();
    expect(await storedSegments()).toEqual(['words-b']);
  });
});
