import type { DocumentStore } from '@gaigel/store';
import { COUNTERS, PLAYER_STATS, type PlayerStatistics } from './documents';

export async function findPlayerStatistics(
  store: DocumentStore,
  playerId: string,
  viewerId: string | null,
): Promise<PlayerStatistics> {
  const document = await store.get(PLAYER_STATS, playerId);
  const shared = document?.public;
  const own = playerId === viewerId ? document?.private : undefined;
  const totals = COUNTERS.map((counter) => [counter, (shared?.[counter] ?? 0) + (own?.[counter] ?? 0)]);
  return Object.fromEntries(totals) as PlayerStatistics;
}
