import { PlayerSearch } from '@gaigel/accounts';
import type { ReadStorage } from '../../transport/reading/serve-reads';

export interface PlayerReads {
  playerSearch: PlayerSearch;
}

export function playerReads({ store }: ReadStorage): PlayerReads {
  return { playerSearch: new PlayerSearch(store) };
}
