import fc from 'fast-check';
import { UPCASTERS } from '@gaigel/upcasters';
import { Partitioners } from 'kafkajs';
import { type Commit, CommitReader, CREATE_WINDOW, type LogRecord, NewerFormatError } from './index';
import { partitionOf } from './partitioning';

const SEEDED = { seed: 101, numRuns: 500 };

function commit(commitId: string, parentCommitId: string | null, more: Partial<Commit> = {}): Commit {
  const envelope = { format: 1, stream: 'table', version: 1, commandId: 'command', at: 'noon' } as const;
  const position = parentCommitId === null ? { readOffset: 0 } : {};
  return { ...envelope, commitId, parentCommitId, ...position, events: [], ...more };
}

function readerOfOnePartition() {
  const reader = new CommitReader(1, UPCASTERS);
  const read = (content: unknown, offset = reader.offsets[0]!) =>
    reader.read({
      partition: 0,
      offset,
      value: typeof content === 'string' ? content : JSON.stringify(content),
    });
  return { reader, read };
}

it('accepts only the child of the head', () => {
  const { reader, read } = readerOfOnePartition();
  const log = [
    commit('orphan', 'a'),
    commit('a', null),
    commit('rival create', null),
    commit('b', 'a'),
    commit('rival', 'a'),
    commit('b', 'a'),
    commit('child of the loser', 'rival'),
    commit('c', 'b'),
  ];
  const accepted = log.filter((each) => read(each).kind === 'accepted');
  expect(accepted.map(({ commitId }) => commitId)).toEqual(['a', 'b', 'c']);
  expect(reader.headOf('table')).toBe('c');
});

it.each([
  [5, 5, 'accepted'],
  [5, 5 + CREATE_WINDOW, 'accepted'],
  [5, 6 + CREATE_WINDOW, 'rejected'],
  [5, 4, 'rejected'],
  [undefined, 0, 'rejected'],
])('a create proposed at %s and landing at %s is %s', (readOffset, offset, kind) => {
  expect(readerOfOnePartition().read(commit('a', null, { readOffset }), offset).kind).toBe(kind);
});

it('remembers a close for exactly as long as a copy of the create is in its window', () => {
  const { reader, read } = readerOfOnePartition();
  const create = commit('a', null, { closes: true });
  expect(read(create).kind).toBe('accepted');
  expect(read(commit('b', 'a')).kind).toBe('rejected');
  expect([reader.isClosed('table'), reader.headOf('table')]).toEqual([true, undefined]);

  expect(read(create, CREATE_WINDOW).kind).toBe('rejected');
  expect([reader.isClosed('table'), reader.checkpoint().closed]).toEqual([false, [[]]]);
  expect(read(create).kind).toBe('rejected');
});

it.each([
  '',
  'null',
  '["Herz Ass"]',
  '{"events": Herz Ass',
  JSON.stringify({ ...commit('a', null), events: 'Herz Ass' }),
  JSON.stringify({ ...commit('a', null), format: 'Herz Ass' }),
])('passes over %j without quoting it', (value) => {
  const { reader, read } = readerOfOnePartition();
  expect(read(value)).toEqual({ kind: 'unreadable', reason: expect.not.stringContaining('Herz') });
  expect([reader.offsets, reader.headOf('table')]).toEqual([[1], undefined]);
});

it("passes over a commit outside its stream's partition", () => {
  const record = {
    partition: 1 - partitionOf('table', 2),
    offset: 0,
    value: JSON.stringify(commit('a', null)),
  };
  expect(new CommitReader(2, UPCASTERS).read(record).kind).toBe('unreadable');
});

it('stops at a newer format, whatever its shape, and at a record that it has passed', () => {
  const { reader, read } = readerOfOnePartition();
  read(commit('a', null));
  const before = reader.checkpoint();
  expect(() => read({ format: 99 })).toThrow(NewerFormatError);
  expect(() => read(commit('b', 'a'), 0)).toThrow(RangeError);
  expect(reader.checkpoint()).toEqual(before);
});

it("places keys as kafkajs's port of the Java partitioner does", () => {
  const reference = Partitioners.DefaultPartitioner();
  const partitionMetadata = Array.from({ length: 12 }, (_, partitionId) => ({ partitionId })) as any;
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 40 }), (key) => {
      const expected = reference({ topic: 'any', partitionMetadata, message: { key, value: '' } });
      expect(partitionOf(key, 12)).toBe(expected);
    }),
    SEEDED,
  );
});

describe('with lagging proposers, and sends that are delayed and doubled', () => {
  const PARTITIONS = 2;
  const STREAMS = ['a', 'b', 'c', 'd', 'e'];
  const step = fc.record({
    stream: fc.constantFrom(...STREAMS),
    lag: fc.nat(2),
    closes: fc.boolean(),
    resend: fc.option(fc.nat(), { freq: 2 }),
    otherTraffic: fc.constantFrom(0, 0, 0, 0, CREATE_WINDOW / 2, CREATE_WINDOW - 2),
  });
  const logs = fc.array(step, { minLength: 20, maxLength: 80 }).map((steps) => {
    const ends: number[] = Array(PARTITIONS).fill(0);
    const sent: Commit[] = [];
    return steps.map(({ stream, lag, closes, resend, otherTraffic }, index): LogRecord => {
      const parent = sent.filter((each) => each.stream === stream).at(-1 - lag);
      const readOffset = Math.max(0, ends[partitionOf(stream, PARTITIONS)]! - lag);
      const more = { stream, readOffset, closes: closes || undefined };
      sent.push(commit(`#${index}`, parent && !parent.closes ? parent.commitId : null, more));
      const landing = resend === null ? sent.at(-1)! : sent[resend % sent.length]!;
      const partition = partitionOf(landing.stream, PARTITIONS);
      const offset = ends[partition]! + otherTraffic;
      ends[partition] = offset + 1;
      return { partition, offset, value: JSON.stringify(landing) };
    });
  });

  const acceptedBy = (reader: CommitReader, records: LogRecord[]) =>
    records.map((record) => reader.read(record)).flatMap((r) => (r.kind === 'accepted' ? [r.commit] : []));
  const byStream = (commits: Commit[]) =>
    STREAMS.map((stream) => commits.filter((each) => each.stream === stream));

  it('accepts nothing twice, and each stream is one chain from its create to its close', () => {
    let total = 0;
    fc.assert(
      fc.property(logs, (log) => {
        const accepted = acceptedBy(new CommitReader(PARTITIONS, UPCASTERS), log);
        total += accepted.length;
        expect(new Set(accepted.map(({ commitId }) => commitId)).size).toBe(accepted.length);
        for (const chain of byStream(accepted)) {
          const heads = [null, ...chain.map((each) => (each.closes ? null : each.commitId))];
          expect(chain.map((each) => each.parentCommitId)).toEqual(heads.slice(0, -1));
        }
      }),
      SEEDED,
    );
    expect(total).toBeGreaterThan(SEEDED.numRuns);
  });

  it('agrees with a reader that gets the partitions in another order and resumes midway', () => {
    fc.assert(
      fc.property(logs, fc.nat(80), (log, restartAt) => {
        const steady = new CommitReader(PARTITIONS, UPCASTERS);
        const expected = acceptedBy(steady, log);

        const reordered = log.toSorted((one, other) => other.partition - one.partition);
        const first = new CommitReader(PARTITIONS, UPCASTERS);
        const early = acceptedBy(first, reordered.slice(0, restartAt));
        const second = new CommitReader(PARTITIONS, UPCASTERS, {
          checkpoint: JSON.parse(JSON.stringify(first.checkpoint())),
          heads: STREAMS.filter((stream) => first.headOf(stream)).map((stream) => ({
            stream,
            commitId: first.headOf(stream)!,
          })),
        });
        const late = acceptedBy(second, reordered.slice(restartAt));

        expect(byStream([...early, ...late])).toEqual(byStream(expected));
        expect(second.checkpoint()).toEqual(steady.checkpoint());
      }),
      SEEDED,
    );
  });
});

it('keeps the window that every release must agree on', () => {
  expect(CREATE_WINDOW).toBe(10_000);
});
