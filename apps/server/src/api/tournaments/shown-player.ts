import type { AccessLog } from '@gaigel/accounts';
import { ERASED_PLAYER } from '@gaigel/tournaments';

/** A tournament that a node holds keeps an erased player's id, and the archive follows the erasure by a moment. */
export function shownPlayerId(playerId: string, accessLog: AccessLog): string | null {
  return playerId === ERASED_PLAYER || accessLog.of(playerId).status === 'erased' ? null : playerId;
}
