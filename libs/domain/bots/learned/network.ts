import { heap } from './kernels';

/** The value network for six players sets the most inputs at once, which are about 120. */
const MAX_ACTIVE_INPUTS = 192;
const ENTRY_BYTES = 8;

/** A vector in the heap that stores only its entries that are not zero, each as an index and a value. */
export class SparseVector {
  readonly start: number;
  length = 0;
  private readonly values: Float32Array;
  private readonly indices: Int32Array;

  constructor(capacity: number) {
    this.values = heap().floats(2 * capacity);
    this.start = this.values.byteOffset;
    this.indices = new Int32Array(this.values.buffer, this.start, 2 * capacity);
  }

  get end(): number {
    return this.start + ENTRY_BYTES * this.length;
  }

  add(index: number, value = 1): void {
    if (value === 0) return;
    const at = 2 * this.length++;
    this.indices[at] = index;
    this.values[at + 1] = value;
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

  /** Sets the length so that the vector ends at this address. */
  endAt(end: number): void {
    this.length = (end - this.start) / ENTRY_BYTES;
  }
}

/** A matrix in the heap, with one row for each input. */
export class Matrix {
  readonly weights: Float32Array;
  readonly start: number;
  readonly rowBytes: number;

  constructor(
    readonly rows: number,
    readonly width: number,
  ) {
    this.weights = heap().floats(rows * width);
    this.start = this.weights.byteOffset;
    this.rowBytes = width * Float32Array.BYTES_PER_ELEMENT;
  }
}

export interface Shape {
  inputs: number;
  /** The widths of the hidden layers are multiples of 32, as the kernels need. */
  first: number;
  second: number;
}

/**
 * A perceptron with two hidden layers and one output. All its users share its inputs, and it keeps its latest
 * activations, which training reads.
 */
export class Network {
  /** The second matrix ends with a row of biases. The third has a row of weights, and then the output's bias. */
  readonly layers: readonly [Matrix, Matrix, Matrix];
  readonly commonInputs = new SparseVector(MAX_ACTIVE_INPUTS);
  readonly inputs = new SparseVector(MAX_ACTIVE_INPUTS);
  readonly firstActive: SparseVector;
  readonly secondSums: Float32Array;
  private readonly kernels = heap().kernels;
  private readonly zerosAt: number;
  private readonly commonSumsAt: number;
  private readonly firstSumsAt: number;
  private readonly secondSumsAt: number;

  constructor(readonly shape: Shape) {
    const { inputs, first, second } = shape;
    this.layers = [new Matrix(inputs, first), new Matrix(first + 1, second), new Matrix(1, second + 1)];
    this.firstActive = new SparseVector(first + 1);
    this.secondSums = heap().floats(second);
    this.secondSumsAt = this.secondSums.byteOffset;
    this.zerosAt = heap().floats(Math.max(first, second)).byteOffset;
    this.commonSumsAt = heap().floats(first).byteOffset;
    this.firstSumsAt = heap().floats(first).byteOffset;
  }

  /** Adds up `commonInputs`, which all following calls of `output` share. */
  assumeCommon(): void {
    this.sumRows(this.layers[0], this.commonInputs, this.zerosAt, this.commonSumsAt);
  }

  output(): number {
    const { layers, firstActive, secondSums } = this;
    const { first, second } = this.shape;
    this.sumRows(layers[0], this.inputs, this.commonSumsAt, this.firstSumsAt);
    firstActive.endAt(this.kernels.rectify(this.firstSumsAt, first, firstActive.start));
    firstActive.add(first);
    this.sumRows(layers[1], firstActive, this.zerosAt, this.secondSumsAt);

    const { weights } = layers[2];
    let twice = 0;
    // This is ReLU without a branch.
    for (let at = 0; at < second; at++) twice += weights[at]! * (secondSums[at]! + Math.abs(secondSums[at]!));
    return twice / 2 + weights[second]!;
  }

  private sumRows({ start, rowBytes }: Matrix, inputs: SparseVector, from: number, out: number): void {
    this.kernels.sumRows(start, rowBytes, inputs.start, inputs.end, from, out);
  }
}
