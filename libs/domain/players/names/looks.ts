// This is Unicode's confusables.txt. Accounts store what follows from it, so another version needs a
// migration.
import confusables from 'unhomoglyph/data.json' with { type: 'json' };
import { isBlankGlyph } from './blanks';

const PROTOTYPES: Partial<Record<string, string>> = confusables;
const UNDRAWN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Co}\p{Noncharacter_Code_Point}]/gu;
// A dot on an "i" and a mark on top of itself are drawn over what is already there.
const SECOND_DOT = /(?<=\p{Soft_Dotted})\u0307+/gu;
const REPEATED_MARK = /(\p{Mn})\1+/gu;

export const LOOK_KINDS = ['typed', 'lower', 'upper'] as const;

/** Two names look alike if they agree in any one of these skeletons. */
export type Looks = Record<(typeof LOOK_KINDS)[number], string>;

/**
 * Returns the name's skeletons as typed, in lower case and in upper case. One skeleton for all three would
 * equate too much: "I" looks like "l" and is the capital of "i", yet "Ian" does not look like "Lan".
 */
export function looksOf(name: string): Looks {
  const drawn = drawnPartOf(name);
  const upper = drawn.normalize('NFKC').toLowerCase().toUpperCase();
  return { typed: skeletonOf(drawn), lower: skeletonOf(upper.toLowerCase()), upper: skeletonOf(upper) };
}

function drawnPartOf(name: string): string {
  return Array.from(name, (character) => (isBlankGlyph(character) ? ' ' : character))
    .join('')
    .replace(UNDRAWN, '')
    .normalize('NFD')
    .replace(SECOND_DOT, '');
}

/** Computes the skeleton as in Unicode Technical Standard #39, section 4. */
function skeletonOf(text: string): string {
  return Array.from(text.normalize('NFD'), (character) => PROTOTYPES[character] ?? character)
    .join('')
    .normalize('NFD')
    .replace(REPEATED_MARK, '$1')
    .replace(/\s+/gu, ' ')
    .trim();
}
