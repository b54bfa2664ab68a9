import { invalidInput, Refusal } from '@gaigel/refusal';
import { numbersBelow, OPTION_CATALOGUE, sideCount } from '@gaigel/rules';
import { formatRefusal, isDecided } from '@gaigel/table';
import { scorePad } from './score';
import { handCountOf, MAX_PAD_HANDS, MAX_PAD_MATCHES, type PadHand, type PadSheet } from './sheet';

function seatingRefusal({ names, firstDealer }: PadSheet): Refusal | null {
  const sizes: readonly number[] = OPTION_CATALOGUE.players.values;
  if (!sizes.includes(names.length))
    return invalidInput('names', `The number of names must be one of ${sizes.join(', ')}.`);
  if (firstDealer < 0 || firstDealer >= names.length)
    return invalidInput('firstDealer', `The first dealer must be a seat from 0 to ${names.length - 1}.`);
  return null;
}

function sizeRefusal(sheet: PadSheet): Refusal | null {
  if (sheet.matches.length === 0) return invalidInput('matches', 'A pad has at least one match.');
  if (sheet.matches.length <= MAX_PAD_MATCHES && handCountOf(sheet) <= MAX_PAD_HANDS) return null;
  return new Refusal(
    'LIMIT_EXCEEDED',
    `A pad holds at most ${MAX_PAD_MATCHES} matches and ${MAX_PAD_HANDS} hands.`,
    { reason: 'SCORE_PAD_FULL' },
  );
}

function faultOf({ ranking, isDouble, blanks }: PadHand, sides: number): string | null {
  if (ranking.length !== sides || !numbersBelow(sides).every((side) => ranking.includes(side)))
    return `must rank each of the sides 0 to ${sides - 1} once`;
  if (sides === 2) return blanks === 0 ? null : 'has blanks, which count only among three players';
  if (isDouble) return 'is a double, which three players do not have';
  return blanks >= 0 && blanks < sides ? null : `must have from 0 to ${sides - 1} blanks`;
}

function handsRefusal({ names, matches }: PadSheet): Refusal | null {
  for (const [match, { hands }] of matches.entries()) {
    for (const [index, hand] of hands.entries()) {
      const fault = faultOf(hand, sideCount(names.length));
      if (fault) return invalidInput('matches', `Hand ${index + 1} of match ${match + 1} ${fault}.`);
    }
  }
  return null;
}

function orderRefusal(sheet: PadSheet): Refusal | null {
  for (const [match, { hands, winner }] of scorePad(sheet).entries()) {
    const decidedAt =
      hands.findIndex(({ standing }, index) => isDecided(sheet.format, standing, index + 1)) + 1;
    if (decidedAt > 0 && decidedAt < hands.length)
      return invalidInput('matches', `Match ${match + 1} goes on after hand ${decidedAt} has decided it.`);
    if (winner === null && match < sheet.matches.length - 1)
      return invalidInput('matches', `Match ${match + 1} is not decided, so no other can follow it.`);
  }
  return null;
}

/** Returns the reason why no table could have played this sheet, if there is one. It does not judge the names. */
export function padRefusal(sheet: PadSheet): Refusal | null {
  return (
    seatingRefusal(sheet) ??
    formatRefusal(sheet.format, sideCount(sheet.names.length)) ??
    sizeRefusal(sheet) ??
    handsRefusal(sheet) ??
    orderRefusal(sheet)
  );
}
