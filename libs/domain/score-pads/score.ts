import { DOUBLE, numbersBelow, sideCount, sideOf, SINGLE, worthOf } from '@gaigel/rules';
import { isDecided, openingStanding, rankSides, type Standing, standingAfter } from '@gaigel/table';
import type { PadHand, PadMatch, PadSheet } from './sheet';

export interface ScoredPadHand extends PadHand {
  /** The standing after this hand. */
  standing: Standing;
}

export interface ScoredPadMatch {
  hands: ScoredPadHand[];
  standing: Standing;
  /** The side that has won, or null while the match goes on. */
  winner: number | null;
  /** The seat that deals the next hand, or null once the match is decided. */
  dealer: number | null;
}

/** Returns the seats of each side. */
export function padSides(players: number): number[][] {
  return numbersBelow(sideCount(players)).map((side) =>
    numbersBelow(players).filter((seat) => sideOf(seat, players) === side),
  );
}

function standingAfterHand(standing: Standing, { ranking, isDouble, blanks }: PadHand): Standing {
  const blank = ranking.map((_, side) => ranking.indexOf(side) >= ranking.length - blanks);
  return standingAfter(standing, worthOf(ranking, blank, isDouble ? DOUBLE : SINGLE));
}

function scoreMatch(
  { names, format, firstDealer }: PadSheet,
  match: PadMatch,
  index: number,
): ScoredPadMatch {
  let standing = openingStanding(format, sideCount(names.length));
  const hands = match.hands.map((hand) => ({
    ...hand,
    standing: (standing = standingAfterHand(standing, hand)),
  }));
  if (isDecided(format, standing, hands.length))
    return { hands, standing, winner: rankSides(standing, hands.at(-1)!.ranking)[0]!, dealer: null };
  // As in a rematch, the first deal moves on by one seat with each match.
  return { hands, standing, winner: null, dealer: (firstDealer + index + hands.length) % names.length };
}

/** Scores each match of a pad as a table online would. */
export function scorePad(sheet: PadSheet): ScoredPadMatch[] {
  return sheet.matches.map((match, index) => scoreMatch(sheet, match, index));
}
