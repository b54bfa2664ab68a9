import { promisify } from 'node:util';
import { deflateRaw, inflateRawSync } from 'node:zlib';
import { type LogRecord, pause, upcast, type Upcaster } from '@gaigel/event-log';
import type { Collection } from '@gaigel/store';
import type { HeldStream, PlacedCommit } from './held-streams';

const COMMITS_PER_SEGMENT = 500;
const PACKED_AT_ONCE = 8;
/** Packing rests this long for each part, but no longer than the limit in all. */
const REST_MS = { perPart: 4, inAll: 15_000 };
const deflate = promisify(deflateRaw);

/** Consecutive commits of one stream. */
export interface Segment {
  _id: string;
  stream: string;
  lastOffset: number;
  /** The commits as JSON, deflated and encoded in base64. */
  commits: string;
}

export const SEGMENTS: Collection<Segment> = {
  name: 'snapshot_segments',
  scope: 'private',
  indexes: [{ fields: ['stream', 'lastOffset'] }],
};

/** The records that make one segment. */
interface Part {
  stream: string;
  records: LogRecord[];
}

/** Lets go of the records before these offsets. */
export function dropSaved(streams: Iterable<HeldStream>, offsets: number[]): void {
  for (const held of streams)
    held.unsaved = held.unsaved.filter(({ partition, offset }) => offset >= offsets[partition]!);
}

/** Splits each stream's unsaved records into parts of a segment's length. */
export function unsavedParts(streams: Iterable<HeldStream>): Part[] {
  const parts: Part[] = [];
  for (const { name, unsaved } of streams) {
    for (let from = 0; from < unsaved.length; from += COMMITS_PER_SEGMENT)
      parts.push({ stream: name, records: unsaved.slice(from, from + COMMITS_PER_SEGMENT) });
  }
  return parts;
}

async function segmentOf({ stream, records }: Part): Promise<Segment> {
  const { offset: lastOffset } = records.at(-1)!;
  // A record is its commit as JSON already, so nothing is serialised again.
  const placed = records.map(
    ({ partition, offset, value }) => `{"partition":${partition},"offset":${offset},"commit":${value}}`,
  );
  const packed = await deflate(`[${placed.join()}]`, { level: 1 });
  return { _id: `${stream}@${lastOffset}`, stream, lastOffset, commits: packed.toString('base64') };
}

/**
 * Compresses a few parts at a time, and at most one segment's worth of commits. It rests in between until `hurry`
 * aborts, since thousands of parts in a row would take the thread from a busy node's commands.
 */
export async function pack(parts: Part[], hurry: AbortSignal): Promise<Segment[]> {
  const restMsPerPart = Math.min(REST_MS.perPart, REST_MS.inAll / parts.length);
  const segments: Segment[] = [];
  while (segments.length < parts.length) {
    let commits = 0;
    const next = parts
      .slice(segments.length, segments.length + PACKED_AT_ONCE)
      .filter(({ records }) => (commits += records.length) <= COMMITS_PER_SEGMENT);
    segments.push(...(await Promise.all(next.map(segmentOf))));
    if (segments.length < parts.length) await pause(restMsPerPart * next.length, hurry);
  }
  return segments;
}

/** Yields each stream's commits, oldest first. It unpacks one stream at a time, since all would fill the heap. */
export function* unpack(segments: Segment[], upcasters: readonly Upcaster[]): Generator<PlacedCommit[]> {
  const byStream = new Map<string, string[]>();
  for (const { stream, commits } of segments.toSorted((one, other) => one.lastOffset - other.lastOffset)) {
    if (!byStream.has(stream)) byStream.set(stream, []);
    byStream.get(stream)!.push(commits);
  }
  for (const parts of byStream.values()) {
    yield parts
      .flatMap((part) => JSON.parse(inflateRawSync(Buffer.from(part, 'base64')).toString()) as PlacedCommit[])
      .map((placed) => ({ ...placed, commit: upcast(placed.commit, upcasters) }));
  }
}
