import { REFUSAL_CODES, REFUSAL_REASONS } from '.';

it('gives each reason to one code, and names none like a code', () => {
  const names = [...Object.keys(REFUSAL_CODES), ...Object.values(REFUSAL_REASONS).flatMap(Object.keys)];
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

it('has no reason that could tell what is private from what does not exist', () => {
  expect(REFUSAL_REASONS).not.toHaveProperty('NOT_FOUND');
});
