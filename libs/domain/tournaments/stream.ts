export const TOURNAMENT_STREAM_PREFIX = 'tournament-';

export function tournamentStream(tournamentId: string): string {
  return TOURNAMENT_STREAM_PREFIX + tournamentId;
}

/** Null for a stream of another kind. */
export function tournamentIdOf(stream: string): string | null {
  return stream.startsWith(TOURNAMENT_STREAM_PREFIX) ? stream.slice(TOURNAMENT_STREAM_PREFIX.length) : null;
}
