import { hasBlankGlyph, LOOK_KINDS, looksOf, showsSomething } from '../index';

const lookAlike = (one: string, other: string) =>
  LOOK_KINDS.some((kind) => looksOf(one)[kind] === looksOf(other)[kind]);

it.each([
  ['a Cyrillic letter', 'Anna', '\u0410nna'],
  ['Cyrillic throughout', 'Coco', '\u0421\u043e\u0441\u043e'],
  ['Greek capitals', 'Maria', '\u039c\u0391R\u0399\u0391'],
  ['another case as well', 'Ina', '\u0456na'],
  ['a Latin letter in a Cyrillic name', 'Мария', 'мaрия'],
  ['capital I for l', 'Bill', 'BiII'],
  ['l for capital I', 'Ilse', 'llse'],
  ['digits', 'Olga', '01ga'],
  ['rn for m', 'Emma', 'Ernrna'],
  ['mathematical letters', 'Anna', '𝖠𝗇𝗇𝖺'],
  ['a Cyrillic letter with its umlaut', 'Jörg', 'J\u04e7rg'],
  ['an umlaut twice', 'Jörg', 'Jö\u0308rg'],
  ['a second dot', 'Fritz', 'Fri\u0307tz'],
  ['the Braille blank', 'Anna', 'Anna\u2800'],
  ['a Hangul filler for a space', 'Anna Lena', 'Anna\u3164Lena'],
  ['an annotation anchor', 'Anna', 'An\ufff9na'],
  ['katakana for a kanji', '山口', '山ロ'],
])('sees through %s', (_, taken, other) => expect(lookAlike(taken, other)).toBe(true));

it.each([
  ['Müller', 'Muller'],
  ['Müller', 'Mueller'],
  ['Jürgen', 'Jurgen'],
  ['Łukasz', 'Lukasz'],
  ['Søren', 'Soren'],
  ['İpek', 'Ipek'],
  ['Ian', 'Lan'],
  ['MARIA', 'Marla'],
  ['Jo Anna', 'Joanna'],
  ['Άννα', 'Anna'],
  ['Анна', 'Anna'],
  ['Андрей', 'Андреи'],
  ['王伟', '王芳'],
  ['はな', 'ばな'],
  ['민준', '민주'],
])('tells %s from %s', (one, other) => expect(lookAlike(one, other)).toBe(false));

it('finds nothing to see in blanks, alone or together', () => {
  const blanks = Array.from('\u2800\u3164\uffa0\u115f\u1160\u{1d159}\ufffc\u{13441}');
  const others = Array.from(' \u3000\u200b\u200d\u00ad\ufe0f\u{e0041}\ufff9\u0308\ue000\uffff');
  expect([...blanks, ...others].filter(showsSomething)).toEqual([]);
  expect(showsSomething([...blanks, ...others].join(''))).toBe(false);
  expect([...blanks, ...others].filter(hasBlankGlyph)).toEqual(blanks);
});

it.each(['a', '7', '?', '★', '♠️', '👨‍👩‍👧', '🂡', '⠁⠝', '李', '한', 'علی\u200cرضا', 'प्रिया'])('sees %s', (text) =>
  expect([showsSomething(text), hasBlankGlyph(text)]).toEqual([true, false]),
);
