// Accounts store their search keys, so a change to how those are made needs a migration.

/** A word is stored under its prefixes of these lengths. Every further length would cost an index row for each word. */
const KEY_LENGTHS = [1, 2, 4, 8];

const SEPARATORS = /[^\p{L}\p{N}\p{M}]+/u;
/** Matches the point before a capital inside a word, as in "AnnaMaier". */
const BEFORE_INNER_CAPITAL = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})/u;
const ACCENTS = /[\u0300-\u036f]/gu;
/** Unicode does not split these into a letter and an accent. */
const PLAIN_LETTERS: Partial<Record<string, string>> = { æ: 'a', đ: 'd', ł: 'l', ø: 'o', œ: 'o' };

/** One way to read what somebody typed. */
export interface NameSearch {
  /** Every name that matches has this among its search keys. */
  key: string;
  matches(name: string): boolean;
}

export function searchKeysOf(name: string): string[] {
  return [
    ...new Set(tailsOf(name).flatMap((tail) => KEY_LENGTHS.map((length) => beginningOf(tail, length)))),
  ];
}

/**
 * A name matches if each typed word begins one of its words, in any order, or if the typed words do so when
 * joined, as "Hans Jörg" does for "Hansjörg".
 */
export function searchesFor(typed: string): NameSearch[] {
  const words = wordsOf(typed);
  const readings = words.length > 1 ? [words, [words.join('')]] : [words];
  return readings.flatMap((reading) => {
    const terms = reading.map(folded).filter((term) => term !== '');
    const [longest] = terms.toSorted((one, other) => other.length - one.length);
    if (longest === undefined) return [];
    const length = KEY_LENGTHS.findLast((each) => each <= Array.from(longest).length)!;
    const matches = (name: string): boolean => {
      const tails = tailsOf(name);
      return terms.every((term) => tails.some((tail) => tail.startsWith(term)));
    };
    return { key: beginningOf(longest, length), matches };
  });
}

function wordsOf(text: string): string[] {
  const visible = text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.split(SEPARATORS).filter((word) => word !== '');
}

/** Returns the name from each of its words on, without separators. */
function tailsOf(name: string): string[] {
  const words = wordsOf(name).flatMap((word) => word.split(BEFORE_INNER_CAPITAL));
  return words.map((_, index) => folded(words.slice(index).join('')));
}

/** Gives the same result for "Jörg", "JOERG" and "jorg", and for "Weiß" and "Weiss". */
function folded(text: string): string {
  const lower = text.toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ');
  return Array.from(lower.normalize('NFD').replace(ACCENTS, ''), (letter) => PLAIN_LETTERS[letter] ?? letter)
    .join('')
    .replace(/(?<=[aou])e+/g, '');
}

function beginningOf(text: string, length: number): string {
  return Array.from(text).slice(0, length).join('');
}
