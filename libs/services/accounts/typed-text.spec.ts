import { jest } from '@jest/globals';
import { nameKeyOf } from './names';
import { isPassword } from './passwords';
import { cleanText } from './typed-text';

afterEach(() => jest.restoreAllMocks());

it('never normalises a long run of combining marks, which takes quadratic time', async () => {
  const marks = `a${'\u0344'.repeat(16_000)}${'\u0316'.repeat(16_000)}`;
  const normalize = jest.spyOn(String.prototype, 'normalize');
  expect(() => cleanText(marks, 'text', 300)).toThrow(/longer than 300/);
  expect(nameKeyOf(marks)).toBe('');
  expect(await isPassword(marks, undefined)).toBe(false);
  expect(normalize).not.toHaveBeenCalled();
});

it('takes a text of full length however it is composed', () => {
  expect(cleanText('ǖ'.repeat(24).normalize('NFD'), 'name', 24)).toBe('ǖ'.repeat(24));
});
