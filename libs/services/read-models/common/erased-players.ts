import type { Commit } from '@gaigel/event-log';
import { type AccessChanged, playerIdOfStream } from '@gaigel/players';

/** The players whom these commits erase. The events may have any shape. */
export function erasedPlayerIds(commits: Commit[]): string[] {
  return commits.flatMap(({ stream, events }) => {
    const playerId = playerIdOfStream(stream);
    if (playerId === null) return [];
    const erases = (events as (Partial<AccessChanged> | null)[]).some((event) => event?.status === 'erased');
    return erases ? [playerId] : [];
  });
}
