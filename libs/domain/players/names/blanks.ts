import { detect } from 'out-of-character';

const GLYPH = /[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]/u;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/u;
// Neither Unicode's properties nor the library know the object placeholder and the two hieroglyph blanks.
const UNLISTED_BLANK = /[\ufffc\u{13441}\u{13442}]/u;

/**
 * Whether the character is a letter or symbol that is drawn as empty space, such as the Braille blank or a
 * Hangul filler.
 */
export function isBlankGlyph(character: string): boolean {
  return (
    GLYPH.test(character) &&
    (IGNORABLE.test(character) || UNLISTED_BLANK.test(character) || detect(character) !== null)
  );
}

export function hasBlankGlyph(text: string): boolean {
  return Array.from(text).some(isBlankGlyph);
}

/** Whether the text has a visible character. Spaces, format characters and marks without a base do not count. */
export function showsSomething(text: string): boolean {
  return Array.from(text).some((character) => GLYPH.test(character) && !isBlankGlyph(character));
}
