import { promisify } from 'node:util';
import { deflateRaw, inflateRawSync } from 'node:zlib';
import { upcast, type Upcaster } from '@gaigel/event-log';
import type { Collection } from '@gaigel/store';
import type { HeldStream, PlacedCommit } from './held-streams';

const COMMITS_PER_SEGMENT = 500;
const PACKED_AT_ONCE = 8;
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

/**
 * Splits each stream's commits into parts of a segment's length. It takes those from the offsets on, or all if there
 * are none.
 */
export function partsFrom(streams: Iterable<HeldStream>, offsets: number[] | null): PlacedCommit[][] {
  const parts: PlacedCommit[][] = [];
  for (const { commits } of streams) {
    const saved = commits.findLastIndex(({ partition, offset }) => offset < (offsets?.[partition] ?? 0));
    for (let from = saved + 1; from < commits.length; from += COMMITS_PER_SEGMENT)
      parts.push(commits.slice(from, from + COMMITS_PER_SEGMENT));
  }
  return parts;
}

async function segmentOf(part: PlacedCommit[]): Promise<Segment> {
  const { offset, commit } = part.at(-1)!;
  const packed = await deflate(JSON.stringify(part), { level: 1 });
  const { stream } = commit;
  return { _id: `${stream}@${offset}`, stream, lastOffset: offset, commits: packed.toString('base64') };
}

/** Compresses a few parts at a time, and at most one segment's worth of commits, so that commands run in between. */
export async function pack(parts: PlacedCommit[][]): Promise<Segment[]> {
  const segments: Segment[] = [];
  while (segments.length < parts.length) {
    let commits = 0;
    const next = parts
      .slice(segments.length, segments.length + PACKED_AT_ONCE)
      .filter(({ length }) => (commits += length) <= COMMITS_PER_SEGMENT);
    segments.push(...(await Promise.all(next.map(segmentOf))));
  }
  return segments;
}

/** Returns each stream's commits, oldest first. */
export function unpack(segments: Segment[], upcasters: readonly Upcaster[]): PlacedCommit[][] {
  const byStream = new Map<string, PlacedCommit[]>();
  for (const { stream, commits } of segments.toSorted((one, other) => one.lastOffset - other.lastOffset)) {
    const part = JSON.parse(inflateRawSync(Buffer.from(commits, 'base64')).toString()) as PlacedCommit[];
    const all = byStream.get(stream) ?? [];
    for (const placed of part) all.push({ ...placed, commit: upcast(placed.commit, upcasters) });
    byStream.set(stream, all);
  }
  return [...byStream.values()];
}
