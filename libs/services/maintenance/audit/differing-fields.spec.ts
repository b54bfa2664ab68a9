import { differingFields } from './differing-fields';

it.each([
  [20, '19'],
  [21, '…'],
  [50, '…'],
])('names twenty of %i fields, and ends in %s', (length, last) => {
  const fields = differingFields(Array(length).fill(0), Array(length).fill(1));
  expect([fields.filter((field) => field !== '…').length, fields.at(-1)]).toEqual([20, last]);
});
