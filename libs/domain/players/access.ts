import { Refusal } from '@gaigel/refusal';

/** All that the log knows of an account. */
export interface Access {
  /** A token carries the generation in which it was issued, and is revoked when the generation rises. */
  generation: number;
  status: 'active' | 'banned' | 'erased';
}

/** The only type of event in a player's stream. It holds the whole state, so a node keeps only the last. */
export interface AccessChanged extends Access {
  type: 'AccessChanged';
}

/** The access of a player who has no stream, which most players never get. */
export const FIRST_ACCESS: Access = { generation: 0, status: 'active' };

export function banned(): Refusal {
  return new Refusal('BANNED', 'The operator has banned this player.');
}

export function revoked(): Refusal {
  return new Refusal('UNAUTHENTICATED', 'The token has been revoked.', { reason: 'TOKEN_REVOKED' });
}

/** A token from a later generation is valid, since it was issued by a node that had read further. */
export function revocationOf(tokenGeneration: number, { generation, status }: Access): Refusal | undefined {
  if (tokenGeneration >= generation) return undefined;
  return status === 'banned' ? banned() : revoked();
}

export const PLAYER_STREAM_PREFIX = 'player-';

export function playerStream(playerId: string): string {
  return PLAYER_STREAM_PREFIX + playerId;
}

/** Returns null for a stream of another kind. */
export function playerIdOfStream(stream: string): string | null {
  return stream.startsWith(PLAYER_STREAM_PREFIX) ? stream.slice(PLAYER_STREAM_PREFIX.length) : null;
}
