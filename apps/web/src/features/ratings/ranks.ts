interface Line {
  playerId: string;
  rank: number;
  provisional: boolean;
}

/**
 * Ranks the established ratings among themselves, so that listing the provisional ones pushes nobody down. A player
 * whose rating fell between two pages keeps their first line.
 */
export function withEstablishedRanks<Entry extends Line>(
  entries: Entry[],
): (Omit<Entry, 'rank'> & { rank: number | null })[] {
  const ranks = new Map<number, number>();
  const listed = new Set<string>();
  let count = 0;
  return entries
    .filter(({ playerId }) => !listed.has(playerId) && listed.add(playerId))
    .map((entry) => {
      if (entry.provisional) return { ...entry, rank: null };
      count++;
      if (!ranks.has(entry.rank)) ranks.set(entry.rank, count);
      return { ...entry, rank: ranks.get(entry.rank)! };
    });
}
