export const PLAYER_STREAM_PREFIX = 'player-';

export function playerStream(playerId: string): string {
  return PLAYER_STREAM_PREFIX + playerId;
}

/** Null for a stream of another kind. */
export function playerIdOfStream(stream: string): string | null {
  return stream.startsWith(PLAYER_STREAM_PREFIX) ? stream.slice(PLAYER_STREAM_PREFIX.length) : null;
}
