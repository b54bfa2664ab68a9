import type { Player } from '@gaigel/client';
import { client } from '../../../shared/session/client';

export function playerQuery(id: string): { queryKey: string[]; queryFn: () => Promise<Player> } {
  return { queryKey: ['player', id], queryFn: () => client.players.get(id) };
}
