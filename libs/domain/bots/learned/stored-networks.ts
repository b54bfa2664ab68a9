/** Weights are stored as whole numbers of this part of 1. */
export const WEIGHT_STEP = 0.001;

/** The weights are row by row, with spaces between them. */
export type StoredLayer = [width: number, weights: string];
export type StoredNetwork = [StoredLayer, StoredLayer, StoredLayer];

export interface StoredNetworks {
  appraiser: StoredNetwork;
  judge: StoredNetwork;
}
