import { bytesOf } from './kernels';
import { Network, type Shape } from './network';

export interface Networks<Kind = Network> {
  valueNetwork: Kind;
  scorer: Kind;
}

export interface StoredNetwork extends Shape {
  /** All rows of all layers, in base64. Each is a byte for its scale, and then a signed byte for each weight. */
  rows: string;
}

/** Returns what one step of a weight is worth in a row with this scale. */
export function stepOf(scale: number): number {
  return 2 ** (scale / 16 - 16);
}

export function networkOf({ rows, ...shape }: StoredNetwork): Network {
  const network = new Network(shape);
  const bytes = bytesOf(rows);
  const signed = new Int8Array(bytes.buffer);
  let at = 0;
  for (const { weights, width } of network.layers) {
    for (let start = 0; start < weights.length; start += width) {
      const step = stepOf(bytes[at++]!);
      for (let column = 0; column < width; column++) weights[start + column] = signed[at++]! * step;
    }
  }
  return network;
}
