import { AccessLog, Players, Texts } from '@gaigel/accounts';
import { accountOf, type Entrant, ERASED_PLAYER } from '@gaigel/tournaments';
import { Injectable } from '@nestjs/common';

/**
 * Hides the id of an erased player. A running tournament keeps that id, and the archive lags a moment behind the
 * erasure.
 */
export function shownPlayerId(playerId: string, accessLog: AccessLog): string | null {
  return playerId === ERASED_PLAYER || accessLog.of(playerId).status === 'erased' ? null : playerId;
}

/** Gives the name under which an entrant is listed. */
@Injectable()
export class EntrantNames {
  constructor(
    private readonly players: Players,
    private readonly texts: Texts,
    private readonly accessLog: AccessLog,
  ) {}

  /** A typed name stays after a claim, so that the lists in the hall do not change. */
  async of(entrant: Entrant): Promise<string | null> {
    const accountId = accountOf(entrant);
    if (accountId !== null && shownPlayerId(accountId, this.accessLog) === null) return null;
    if (entrant.nameRef !== undefined) return this.texts.find(entrant.nameRef);
    return (await this.players.find(entrant.playerId))?.name ?? null;
  }
}
