import { rankOf } from './cards';
import { closeHand, type EventSink } from './changes';
import type { AnnouncementKind } from './events';
import { type Hand, sideAt } from './hand';
import type { EndReason, HandResult, HandWorth } from './result';
import { completedTrick } from './trick';

type PointsReason = 'aus' | 'zweiteAlte' | 'playedOut';
type FiveReason = 'fiveSevens' | AnnouncementKind;
type ForfeitReason = Exclude<EndReason, PointsReason | FiveReason>;

export const SINGLE = 1;
export const DOUBLE = 2;
const PLACE_PRIZES = [5, 3, 1] as const;
const SPARED_FROM_POINTS = 30;

/** Ends the hand on points. If `winner` is null, the side with the most points wins. */
export function endOnPoints(hand: Hand, reason: PointsReason, winner: number | null, sink: EventSink): void {
  const blank = hand.sides.map(({ tricks }, side) => tricks === 0 && !announcedAufDissle(hand, side));
  const ranking = rankSides(hand, winner, blank);
  const gigackel = hand.rules.sides === 2 && isGigackel(hand, ranking[1]!);
  const stake = gigackel || isDissleGaigel(hand, ranking[0]!) ? DOUBLE : SINGLE;
  end(hand, resultOf(reason, ranking, blank, stake), gigackel, sink);
}

export function endByForfeit(hand: Hand, reason: ForfeitReason, offender: number, sink: EventSink): void {
  const blank = hand.sides.map((_, side) => side === offender);
  end(hand, resultOf(reason, rankSides(hand, null, blank), blank, forfeitStake(hand, reason)), false, sink);
}

export function endWithFive(hand: Hand, reason: FiveReason, winner: number, sink: EventSink): void {
  const blank = hand.sides.map(() => false);
  end(hand, resultOf(reason, rankSides(hand, winner, blank), blank, SINGLE), false, sink);
}

function forfeitStake(hand: Hand, reason: ForfeitReason): number {
  switch (reason) {
    case 'falseAus':
      return hand.rules.options.falseAusStake;
    case 'uebergaigelt':
    case 'falseChallenge':
      return DOUBLE;
    case 'firstTrickTrump':
    case 'dissleFailed':
      return SINGLE;
  }
}

function rankSides(hand: Hand, winner: number | null, blank: boolean[]): number[] {
  if (winner !== null && hand.rules.sides === 2) return [winner, 1 - winner];
  // The sort is stable, so the lots break every tie.
  return hand.lots.toSorted(
    (a, b) =>
      Number(b === winner) - Number(a === winner) ||
      Number(blank[a]) - Number(blank[b]) ||
      hand.sides[b]!.points - hand.sides[a]!.points,
  );
}

function resultOf(reason: EndReason, ranking: number[], blank: boolean[], stake: number): HandResult {
  return { reason, ...worthOf(ranking, blank, stake) };
}

/** Two sides play for the stake. Three play for prize points, and the winner also gets those of a blank side. */
export function worthOf(ranking: number[], blank: boolean[], stake: number): HandWorth {
  if (ranking.length === 2) return { ranking, stake };
  const prize = ranking.map(() => 0);
  ranking.forEach((side, place) => {
    prize[blank[side] ? ranking[0]! : side]! += PLACE_PRIZES[place]!;
  });
  return { ranking, prize };
}

function isGigackel(hand: Hand, loser: number): boolean {
  if (announcedAufDissle(hand, loser)) return false;
  const { tricks, points } = hand.sides[loser]!;
  return tricks === 0 || (hand.rules.options.doubleUnder30 && points < SPARED_FROM_POINTS);
}

function isDissleGaigel(hand: Hand, winningSide: number): boolean {
  if (!hand.rules.options.dissleGaigel) return false;
  const { winner, plays } = completedTrick(hand, hand.trickWinners.length - 1);
  return (
    sideAt(hand, winner) === winningSide &&
    plays.some(({ seat, card }) => seat === winner && rankOf(card) === '7')
  );
}

function announcedAufDissle(hand: Hand, side: number): boolean {
  return hand.announcement?.kind === 'aufDissle' && sideAt(hand, hand.announcement.seat) === side;
}

function end(hand: Hand, result: HandResult, gigackel: boolean, sink: EventSink): void {
  closeHand(hand, result);
  sink?.push({
    type: 'HandEnded',
    points: hand.sides.map((side) => side.points),
    tricks: hand.sides.map((side) => side.tricks),
    result,
    gigackel,
  });
}
