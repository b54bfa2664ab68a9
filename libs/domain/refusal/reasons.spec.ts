import { Refusal, REFUSAL_CODES, REFUSAL_REASONS } from '.';

it('gives each reason to one code, and names none like a code', () => {
  const names = [...Object.keys(REFUSAL_CODES), ...Object.values(REFUSAL_REASONS).flatMap(Object.keys)];
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

it('has no reason that could tell what is private from what does not exist', () => {
  expect(REFUSAL_REASONS).not.toHaveProperty('NOT_FOUND');
});

it('keeps a reason, and compiles only with one that fits the code', () => {
  // @ts-expect-error: this code needs a reason.
  void new Refusal('FORBIDDEN', 'No.');
  // @ts-expect-error: the reason belongs to another code.
  void new Refusal('FORBIDDEN', 'No.', { reason: 'TOO_MANY_TABLES' });
  expect(new Refusal('FORBIDDEN', 'No.', { reason: 'NOT_HOST' }).details).toEqual({ reason: 'NOT_HOST' });
});
