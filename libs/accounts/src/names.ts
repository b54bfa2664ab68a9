import { invalidInput } from '@gaigel/refusal';
import { PLAYER_ID_PATTERN } from './account';
import { cleanText, isFarTooLong, LONGEST_TEXT } from './typed-text';

export function cleanName(typed: string): string {
  return cleanText(typed, 'name', LONGEST_TEXT.name);
}

/** The same for names that differ only in case, Unicode form, spacing or invisible characters. */
export function nameKeyOf(name: string): string {
  // No registered name has the empty key.
  if (isFarTooLong(name, LONGEST_TEXT.name)) return '';
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // JavaScript has no case folding. The round trip also makes one of ẞ, ß and ss.
  return plain.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').replace(/\s+/gu, ' ').trim();
}

/** Operators give a name or an id, so a name must not lead them to another player. */
export function registrableKeyOf(name: string): string {
  const key = nameKeyOf(name);
  if (PLAYER_ID_PATTERN.test(key)) throw invalidInput('name', 'The name looks like a player id.');
  return key;
}
