import { Refusal } from '@gaigel/refusal';
import type { RequestContext } from '../graphql/caller';

/** The context of every operation. */
export interface Sender extends RequestContext {
  address: string;
}

/** Whom a limit counts against. */
export interface Holder {
  isPlayer: boolean;
  key: string;
}

/** The player, or without a good token the address. */
export function holderOf({ credentials, address }: Pick<Sender, 'credentials' | 'address'>): Holder {
  return credentials === null || credentials instanceof Refusal
    ? { isPlayer: false, key: address }
    : { isPlayer: true, key: `player ${credentials.playerId}` };
}
