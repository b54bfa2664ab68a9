// This file does stochastic gradient descent on the bots' networks.
import type { Rng } from '@gaigel/bots';
import { Layer, Network, type SparseVector } from '../../../libs/domain/bots/learned/network';

export function randomNetwork(inputs: number, first: number, second: number, rng: Rng) {
  const layer = (rows: number, width: number, spread: number) =>
    new Layer(
      width,
      Float64Array.from({ length: rows * width }, () => (2 * rng.fraction() - 1) * spread),
    );
  return new Network([layer(inputs, first, 0.2), layer(first + 1, second, 0.35), layer(second + 1, 1, 0.25)]);
}

/** This class moves the weights of a network so that its output changes in a wanted direction. */
export class Descent {
  private readonly ofOutput = new Float64Array(1);
  private readonly ofSecond: Float64Array;
  private readonly ofFirst: Float64Array;
  private readonly ofCommon: Float64Array;

  constructor(private readonly network: Network) {
    this.ofSecond = new Float64Array(network.layers[1].width);
    this.ofFirst = new Float64Array(network.layers[0].width);
    this.ofCommon = new Float64Array(network.layers[0].width);
  }

  /** Call this after `outputFor(inputs)`. */
  push(inputs: SparseVector, amount: number) {
    const { layers, firstActive, secondActive } = this.network;
    this.ofOutput[0] = amount;
    stepBack(layers[2], secondActive, this.ofOutput, this.ofSecond);
    stepBack(layers[1], firstActive, this.ofSecond, this.ofFirst);
    step(layers[0], inputs, this.ofFirst);
    for (let at = 0; at < this.ofFirst.length; at++) this.ofCommon[at]! += this.ofFirst[at]!;
  }

  /** Call this after all pushes under one `assume(inputs)`. */
  pushCommon(inputs: SparseVector) {
    step(this.network.layers[0], inputs, this.ofCommon);
    this.ofCommon.fill(0);
  }
}

function step({ width, weights }: Layer, { indices, values, length }: SparseVector, pushes: Float64Array) {
  for (let next = 0; next < length; next++) {
    const row = indices[next]! * width;
    const value = values[next]!;
    for (let at = 0; at < width; at++) weights[row + at]! += pushes[at]! * value;
  }
}

/** Updates a layer, and also passes the pushes back to the layer before. The last input is the constant. */
function stepBack(layer: Layer, inputs: SparseVector, pushes: Float64Array, before: Float64Array) {
  const { width, weights } = layer;
  before.fill(0);
  for (let next = 0; next < inputs.length - 1; next++) {
    const index = inputs.indices[next]!;
    let sum = 0;
    for (let at = 0; at < width; at++) sum += weights[index * width + at]! * pushes[at]!;
    before[index] = sum;
  }
  step(layer, inputs, pushes);
}
