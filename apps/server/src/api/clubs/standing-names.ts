import { Players, Texts } from '@gaigel/accounts';
import type { SeasonStanding } from '@gaigel/clubs';
import { Injectable } from '@nestjs/common';

/** Names the people in a season, alike on its page and in its CSV. */
@Injectable()
export class StandingNames {
  constructor(
    private readonly texts: Texts,
    private readonly players: Players,
  ) {}

  /** The name that the club typed comes first, since that is how it knows a guest. */
  async of({ nameRef, accountId }: SeasonStanding): Promise<string | null> {
    const typed = nameRef === null ? null : await this.texts.find(nameRef);
    return typed ?? (accountId === null ? null : ((await this.players.find(accountId))?.name ?? null));
  }
}
