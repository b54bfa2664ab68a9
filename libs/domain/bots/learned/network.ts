import { ACES } from '@gaigel/rules';

const MAX_ACTIVE = 128;

/** A vector that stores only its entries that are not zero. */
export class SparseVector {
  readonly indices = new Int32Array(MAX_ACTIVE);
  readonly values = new Float64Array(MAX_ACTIVE);
  length = 0;

  add(index: number, value = 1): void {
    if (value === 0) return;
    this.indices[this.length] = index;
    this.values[this.length++] = value;
  }

  /**
   * Spreads a number over the two nearest of the `knots` entries that begin at `first` and stand for 0, 1, 2
   * and so on.
   */
  addBetween(first: number, knots: number, number: number): void {
    const place = Math.max(0, Math.min(knots - 1, number));
    const below = Math.floor(place);
    this.add(first + below, 1 - (place - below));
    this.add(first + below + 1, place - below);
  }

  /** Applies ReLU: the vector becomes the positive sums, followed by a constant 1 for the bias. */
  rectify(sums: Float64Array): void {
    this.length = 0;
    for (let index = 0; index < sums.length; index++) if (sums[index]! > 0) this.add(index, sums[index]);
    this.add(sums.length);
  }
}

/** A matrix with one row for each input. */
export class Layer {
  constructor(
    readonly width: number,
    readonly weights: Float64Array,
  ) {}

  /**
   * Adds the weighted inputs to `sums`. It takes four rows at a time, since the search spends most of its
   * time here.
   */
  addTo(sums: Float64Array, { indices, values, length }: SparseVector): void {
    const { width, weights } = this;
    let next = 0;
    for (; next + 4 <= length; next += 4) {
      const a = indices[next]! * width;
      const b = indices[next + 1]! * width;
      const c = indices[next + 2]! * width;
      const d = indices[next + 3]! * width;
      const ofA = values[next]!;
      const ofB = values[next + 1]!;
      const ofC = values[next + 2]!;
      const ofD = values[next + 3]!;
      for (let at = 0; at < width; at++) {
        sums[at]! +=
          weights[a + at]! * ofA + weights[b + at]! * ofB + weights[c + at]! * ofC + weights[d + at]! * ofD;
      }
    }
    for (; next < length; next++) {
      const row = indices[next]! * width;
      const value = values[next]!;
      for (let at = 0; at < width; at++) sums[at]! += weights[row + at]! * value;
    }
  }
}

/** A perceptron with two hidden layers and one output. It keeps its latest activations, which training reads. */
export class Network {
  readonly firstActive = new SparseVector();
  readonly secondActive = new SparseVector();
  private readonly common: Float64Array;
  private readonly firstSums: Float64Array;
  private readonly secondSums: Float64Array;
  private readonly output = new Float64Array(1);

  constructor(readonly layers: readonly [Layer, Layer, Layer]) {
    this.common = new Float64Array(layers[0].width);
    this.firstSums = new Float64Array(layers[0].width);
    this.secondSums = new Float64Array(layers[1].width);
  }

  /** Sets the inputs that all following calls of `outputFor` share. */
  assume(inputs: SparseVector): void {
    this.layers[0].addTo(this.common.fill(0), inputs);
  }

  outputFor(inputs: SparseVector): number {
    const { layers, firstSums, secondSums, output } = this;
    firstSums.set(this.common);
    layers[0].addTo(firstSums, inputs);
    this.firstActive.rectify(firstSums);
    layers[1].addTo(secondSums.fill(0), this.firstActive);
    this.secondActive.rectify(secondSums);
    output[0] = 0;
    layers[2].addTo(output, this.secondActive);
    return output[0];
  }
}

/** Weights are stored as whole multiples of this step. */
export const WEIGHT_STEP = 0.001;

/** The weights are listed row by row, separated by spaces. */
export type StoredLayer = [width: number, weights: string];
export type StoredNetwork = [StoredLayer, StoredLayer, StoredLayer];

export interface StoredNetworks {
  valueNetwork: StoredNetwork;
  scorer: StoredNetwork;
}

// A network's inputs are scaled to be about 1. The stored networks fit only the inputs that they were trained on.

/** The Asse and the Zehner. */
export const HIGH_CARDS = ACES | (ACES << 1);

/** Assigns indices to a network's inputs. */
export class InputLayout {
  size = 0;

  /** Reserves `count` inputs, and returns the index of the first. */
  next(count = 1): number {
    return (this.size += count) - count;
  }
}
