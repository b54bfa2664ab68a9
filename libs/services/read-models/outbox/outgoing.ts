import type { ResultRecord } from '@gaigel/exports';
import type { PlacedCommit } from '@gaigel/projections';
import type { Finished, PlacedFinished } from '../common/finished';
import { erasedPlayerIds } from '../common/erased-players';
import { type Entry, ENTRY_FORMAT, matchEntryOf } from '../ratings/entries';
import { erasureResultOf, resultOf } from './results';

/** What is to be sent for a hand, a match or an erasure, with its place in the log. */
export interface Outgoing {
  partition: number;
  offset: number;
  /** The record for the results topic. It may still name erased players. */
  result?: ResultRecord;
  entry?: Entry;
}

/** Returns what is to be sent for these commits, and for the hands and matches that they finish. */
export function outgoingOf(
  commits: PlacedCommit[],
  finished: PlacedFinished[],
  wantsResults: boolean,
): Outgoing[] {
  const played = finished.flatMap(({ item, partition, offset }): Outgoing[] => {
    if (!isPublished(item)) return [];
    try {
      const result = wantsResults ? resultOf(item) : undefined;
      const entry = 'match' in item ? (matchEntryOf(item) ?? undefined) : undefined;
      return (result ?? entry) ? [{ partition, offset, result, entry }] : [];
    } catch {
      // A malformed hand must not hold up every other. The audit reports it.
      return [];
    }
  });
  const erasures = commits.flatMap((commit) =>
    erasedPlayerIds([commit]).map((playerId): Outgoing => ({
      partition: commit.partition,
      offset: commit.offset,
      result: wantsResults ? erasureResultOf(playerId) : undefined,
      entry: { format: ENTRY_FORMAT, kind: 'erasure', playerId },
    })),
  );
  return [...played, ...erasures];
}

export function erasedIdsIn(outgoing: Outgoing[]): string[] {
  return outgoing.flatMap(({ entry }) => (entry?.kind === 'erasure' ? entry.playerId : []));
}

/** Keeps what lies at or beyond the offsets. */
export function notBefore<Placed extends { partition: number; offset: number }>(
  offsets: number[],
  items: Placed[],
): Placed[] {
  return items.filter(({ partition, offset }) => offset >= offsets[partition]!);
}

function isPublished(item: Finished): boolean {
  if ('match' in item) return item.match.settings.visibility === 'public';
  return item.hand.visibility === 'public' && !item.hand.imported;
}
