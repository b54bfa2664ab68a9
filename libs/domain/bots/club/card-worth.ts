import {
  type CardId,
  cardsOfSuit,
  countIn,
  has,
  higherInSuit,
  only,
  PAIR_CARDS,
  pairOf,
  pointsOfId,
  rankIdOf,
  sevenOf,
  suitIdOf,
  UNSEEN,
} from '@gaigel/rules';
import type { TurnFeatures } from './turn-features';
import type { Weights } from './weights';

/** Estimates what a card is worth if it stays in the hand, on the scale of card points. */
export function worthOfKeeping(at: TurnFeatures, w: Weights, card: CardId): number {
  const suit = suitIdOf(card);
  const rank = rankIdOf(card);
  const isTrump = suit === at.trumps;
  const future = at.future * (1 + w.bendOfFuture * (1 - at.future));
  const early = (isTrump ? w.trumpEarly : w.plainEarly)[rank]!;
  const late = (isTrump ? w.trumpLate : w.plainLate)[rank]!;
  let worth = late + (early - late) * future;

  const others = countIn(at.held, cardsOfSuit(suit)) - 1;
  const isTop = (at.unseen.once & higherInSuit(card)) === 0;
  if (isTrump) {
    worth +=
      (w.perOtherTrump + w.perOtherTrumpEarly * future) * others +
      w.trumpPerPointAhead * (at.theyNeed - at.weNeed) +
      (isTop ? w.topTrump : 0);
    if (card === sevenOf(suit) && at.faceUpCard !== UNSEEN && at.faceUpCard !== card) {
      worth += w.diss + w.dissPerPoint * pointsOfId(at.faceUpCard);
    }
  } else {
    worth += (at.talonSize <= w.talonRunsLow ? w.perOtherOfSuitLate : w.perOtherOfSuit) * others;
    if (has(at.held.twice, card)) worth += w.twin;
    if (isTop) worth += at.talonSize <= w.talonRunsLow ? w.topOfSuitLate : w.topOfSuit;
  }
  return has(PAIR_CARDS, card) ? worth + worthInPair(at, w, card, isTrump, future) : worth;
}

function worthInPair(at: TurnFeatures, w: Weights, card: CardId, isTrump: boolean, future: number): number {
  const spare = has(at.held.twice, card);
  if (has(at.freshPairs, card) && !spare) return isTrump ? w.forty : w.twenty;
  // Of two equal cards the melded one is played first, so playing a spare or a melded card spoils no pair.
  if (spare || has(at.melded, card) || at.talonSize === 0) return 0;
  const mates = countIn(at.unseen, pairOf(suitIdOf(card)) & ~only(card));
  const hope = isTrump
    ? w.hopeOfForty + w.hopeOfFortyEarly * future
    : w.hopeOfTwenty + w.hopeOfTwentyEarly * future;
  return mates * hope;
}
