import { networkOf, type Networks, type StoredNetwork } from './stored-network';
import { NETWORKS as FOR_TWO } from './trained/players-2.generated';
import { NETWORKS as FOR_THREE } from './trained/players-3.generated';
import { NETWORKS as FOR_FOUR } from './trained/players-4.generated';
import { NETWORKS as FOR_SIX } from './trained/players-6.generated';

const STORED: Record<number, Networks<StoredNetwork>> = { 2: FOR_TWO, 3: FOR_THREE, 4: FOR_FOUR, 6: FOR_SIX };

const loaded = new Map<number, Networks>();

export function networksFor(players: number): Networks {
  if (!loaded.has(players)) {
    const { valueNetwork, scorer } = STORED[players]!;
    loaded.set(players, { valueNetwork: networkOf(valueNetwork), scorer: networkOf(scorer) });
  }
  return loaded.get(players)!;
}
