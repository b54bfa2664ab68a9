import { hasBlankGlyph, looksOf, searchKeysOf } from '@gaigel/players';
import { invalidInput } from '@gaigel/refusal';
import { type Account, type Login, PLAYER_ID_PATTERN } from './account';
import { cleanText, isFarTooLong, MAX_TEXT_LENGTH } from './typed-text';

/** These marks come along when a name is pasted, and could show its words in another order. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f]/gu;

export function cleanName(typed: string): string {
  const name = cleanText(typed.replace(DIRECTION_MARKS, ''), 'name', MAX_TEXT_LENGTH.name);
  // Fonts give blank glyphs any width or none, so nobody can say what the name would look like.
  if (hasBlankGlyph(name))
    throw invalidInput('name', 'The name holds a character that shows nothing.', 'TEXT_HIDDEN_CHARACTER');
  return name;
}

/** Returns the same key for names that differ only in case, Unicode form, spacing or invisible characters. */
export function nameKeyOf(name: string): string {
  // No registered name has the empty key.
  if (isFarTooLong(name, MAX_TEXT_LENGTH.name)) return '';
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // JavaScript has no case folding. The round trip through upper case also equates ẞ, ß and ss.
  return plain.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').replace(/\s+/gu, ' ').trim();
}

/** Returns the fields that reserve a clean name for one registered player. */
export function claimOn(name: string): Pick<Login, 'nameKey' | 'searchKeys' | 'looks'> {
  const nameKey = nameKeyOf(name);
  // Operators give a name or an id, so a name must not lead them to another player.
  if (PLAYER_ID_PATTERN.test(nameKey))
    throw invalidInput('name', 'The name looks like a player id.', 'NAME_LIKE_ID');
  return { nameKey, searchKeys: searchKeysOf(name), looks: { ...looksOf(name), exemption: '' } };
}

/** The name must be clean. `AccountRepository.update` checks whether it is free. */
export function withName(account: Account, name: string): Account {
  if (name === account.name) return account;
  return { ...account, name, login: account.login && { ...account.login, ...claimOn(name) } };
}
