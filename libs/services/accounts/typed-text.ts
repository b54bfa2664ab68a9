import { showsSomething } from '@gaigel/players';
import { invalidInput, type Refusal } from '@gaigel/refusal';

export const MAX_TEXT_LENGTH = {
  name: 24,
  tableName: 40,
  chatLine: 300,
  tournamentName: 60,
  correctionReason: 200,
  entrantName: 40,
  clubName: 60,
  seasonName: 60,
  reportComment: 300,
  moderationReason: 300,
} as const;

// Matches control characters, halves of surrogate pairs, and the marks that reverse the text after them.
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

/** No spelling of an allowed text is this many times as long as its limit. */
const MAX_SPELLING_LENGTH = 8;

/** Check this before normalising, which takes quadratic time on a long run of combining marks. */
export function isFarTooLong(typed: string, maxLength: number): boolean {
  return typed.length > MAX_SPELLING_LENGTH * maxLength;
}

/** Normalises and checks one line that a person typed. Throws a `Refusal` that names the field. */
export function cleanText(typed: string, field: string, maxLength: number, label: string = field): string {
  const tooLong = (): Refusal =>
    invalidInput(field, `The ${label} is longer than ${maxLength} characters.`, 'TEXT_TOO_LONG');
  if (isFarTooLong(typed, maxLength)) throw tooLong();
  const text = typed.normalize('NFC').replace(/\s+/gu, ' ').trim();
  if (!showsSomething(text))
    throw invalidInput(field, `The ${label} is empty, or shows nothing.`, 'TEXT_EMPTY');
  if (Array.from(text).length > maxLength) throw tooLong();
  if (FORBIDDEN.test(text))
    throw invalidInput(field, `The ${label} holds a control character.`, 'TEXT_HIDDEN_CHARACTER');
  return text;
}
