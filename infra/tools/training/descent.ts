// This file does gradient descent on the bots' networks, in batches, by the method Adam.
import type { Rng } from '@gaigel/bots';
import { heap } from '../../../libs/domain/bots/learned/kernels';
import { Matrix, Network, type Shape, type SparseVector } from '../../../libs/domain/bots/learned/network';

const MOMENTUM = 0.9;
const MEMORY = 0.999;
const EPSILON = 1e-3;
const WEIGHT_DECAY = 0.01;

export function randomNetwork(shape: Shape, rng: Rng) {
  const network = new Network(shape);
  const spreads = [0.15, Math.sqrt(6 / shape.first), 0.1];
  network.layers.forEach(({ weights }, layer) => {
    for (let at = 0; at < weights.length; at++) weights[at] = (2 * rng.fraction() - 1) * spreads[layer]!;
  });
  return network;
}

/** Collects the directions in which a network's output should change, and moves its weights that way. */
export class Descent {
  private readonly kernels = heap().kernels;
  private readonly gradients: Matrix[];
  private readonly moments: { mean: Float32Array; square: Float32Array }[];
  private readonly ofSecond: Float32Array;
  private readonly ofFirst: Float32Array;
  private readonly ofCommon: Float32Array;
  private steps = 0;

  constructor(private readonly network: Network) {
    const { layers, shape } = network;
    this.gradients = layers.map(({ rows, width }) => new Matrix(rows, width));
    this.moments = layers.map(({ weights: { length } }) => ({
      mean: new Float32Array(length),
      square: new Float32Array(length),
    }));
    this.ofSecond = heap().floats(shape.second);
    this.ofFirst = heap().floats(shape.first + 1);
    this.ofCommon = heap().floats(shape.first);
  }

  /** Call this after `output()`. */
  push(amount: number) {
    const { network, ofSecond, ofFirst } = this;
    const { layers, firstActive, secondSums, shape } = network;
    const [weights, gradient] = [layers[2].weights, this.gradients[2]!.weights];
    for (let at = 0; at < shape.second; at++) {
      const share = amount * Number(secondSums[at]! > 0);
      gradient[at]! += share * secondSums[at]!;
      ofSecond[at] = share * weights[at]!;
    }
    gradient[shape.second]! += amount;
    this.addToRows(1, firstActive, ofSecond);
    ofFirst.fill(0);
    const { start, rowBytes } = layers[1];
    this.kernels.dotRows(
      start,
      rowBytes,
      firstActive.start,
      firstActive.end,
      ofSecond.byteOffset,
      ofFirst.byteOffset,
    );
    this.addToRows(0, network.inputs, ofFirst);
    if (network.commonInputs.length > 0)
      for (let at = 0; at < shape.first; at++) this.ofCommon[at]! += ofFirst[at]!;
  }

  /** Call this after all pushes under one `assumeCommon()`. */
  pushCommon() {
    this.addToRows(0, this.network.commonInputs, this.ofCommon);
    this.ofCommon.fill(0);
  }

  step(rate: number) {
    this.steps++;
    const corrected = (rate * Math.sqrt(1 - MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    const kept = 1 - rate * WEIGHT_DECAY;
    this.network.layers.forEach(({ weights }, layer) => {
      const gradient = this.gradients[layer]!.weights;
      const { mean, square } = this.moments[layer]!;
      for (let at = 0; at < weights.length; at++) {
        // The tiny term keeps the moments of unused weights from becoming subnormal numbers, which are slow.
        const latest = gradient[at]! + 1e-12;
        const nextMean = MOMENTUM * mean[at]! + (1 - MOMENTUM) * latest;
        const nextSquare = MEMORY * square[at]! + (1 - MEMORY) * latest * latest;
        mean[at] = nextMean;
        square[at] = nextSquare;
        weights[at] = kept * weights[at]! + (corrected * nextMean) / (Math.sqrt(nextSquare) + EPSILON);
      }
      gradient.fill(0);
    });
  }

  private addToRows(layer: number, inputs: SparseVector, dense: Float32Array) {
    const { start, rowBytes } = this.gradients[layer]!;
    this.kernels.addToRows(start, rowBytes, inputs.start, inputs.end, dense.byteOffset);
  }
}
