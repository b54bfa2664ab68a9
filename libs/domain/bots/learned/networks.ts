import { Layer, Network, type StoredLayer, type StoredNetwork, WEIGHT_STEP } from './network';
import { STORED_NETWORKS } from './networks.generated';

export interface Networks {
  valueNetwork: Network;
  scorer: Network;
}

const loaded = new Map<number, Networks>();

/** Returns null for a table size that has no trained networks. */
export function networksFor(players: number): Networks | null {
  const stored = STORED_NETWORKS[players];
  if (stored && !loaded.has(players)) {
    loaded.set(players, { valueNetwork: networkOf(stored.valueNetwork), scorer: networkOf(stored.scorer) });
  }
  return loaded.get(players) ?? null;
}

function networkOf([first, second, third]: StoredNetwork): Network {
  return new Network([layerOf(first), layerOf(second), layerOf(third)]);
}

function layerOf([width, weights]: StoredLayer): Layer {
  return new Layer(
    width,
    Float64Array.from(weights.split(' '), (weight) => Number(weight) * WEIGHT_STEP),
  );
}
