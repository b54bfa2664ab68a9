import { Descent, randomNetwork } from '../../../../infra/tools/training/descent';
import { storable } from '../../../../infra/tools/training/store';
import { upTo } from '../../../../test/support/rules/random-hands';
import { Rng } from '../common/rng';
import type { Matrix, Network } from './network';
import { networkOf } from './stored-network';

const SHAPE = { inputs: 6, first: 64, second: 32 };

/** The first input is a common one. */
function outputFor(network: Network, [common, ...own]: number[]) {
  network.commonInputs.length = network.inputs.length = 0;
  network.commonInputs.add(0, common);
  own.forEach((value, index) => network.inputs.add(1 + index, value));
  network.assumeCommon();
  return network.output();
}

const someInputs = (rng: Rng) => upTo(SHAPE.inputs).map(() => (rng.is(0.2) ? 0 : 4 * rng.fraction() - 2));

it('gives what plain arithmetic gives', () => {
  const rng = new Rng(1);
  const network = randomNetwork(SHAPE, rng);
  const through = ({ weights, width }: Matrix, inputs: number[]) => [
    ...upTo(width).map((column) =>
      Math.max(
        0,
        inputs.reduce((sum, input, row) => sum + input * weights[row * width + column]!, 0),
      ),
    ),
    1,
  ];
  const [first, second, third] = network.layers;
  for (const inputs of upTo(20).map(() => someInputs(rng))) {
    const expected = through(second, through(first, inputs)).reduce(
      (sum, each, at) => sum + each * third.weights[at]!,
      0,
    );
    expect(outputFor(network, inputs)).toBeCloseTo(expected, 5);
  }
});

it('learns a product of two inputs, and still knows it after it was stored', () => {
  const rng = new Rng(2);
  const network = randomNetwork(SHAPE, rng);
  const descent = new Descent(network);
  const errorOf = (each: Network, inputs: number[]) => inputs[0]! * inputs[3]! - outputFor(each, inputs);
  const meanError = (each: Network) =>
    upTo(100).reduce((sum) => sum + Math.abs(errorOf(each, someInputs(rng))), 0) / 100;
  expect(meanError(network)).toBeGreaterThan(0.5);
  for (let count = 1; count <= 6400; count++) {
    descent.push(errorOf(network, someInputs(rng)));
    descent.pushCommon();
    if (count % 16 === 0) descent.step(0.01 * (1 - count / 6400));
  }
  expect(meanError(networkOf(storable(network)))).toBeLessThan(0.15);
});
