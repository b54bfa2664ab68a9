import { endIfAutoAus } from './calls';
import { type CardSet, has, pairOf, sevenOf, type SuitId } from './card-set';
import { SUITS } from './cards';
import { type EventSink, showDiss, showPair } from './changes';
import { type Hand, heldBy, isFirstTrick, sideStateAt, talonLasts, trickSize } from './hand';
import type { RuleId } from './refusals';
import { partnerHoldsTrickForSure } from './trick';

const TRUMP_PAIR_POINTS = 40;
const PLAIN_PAIR_POINTS = 20;
const DISS_POINTS = 10;

export function refuseMeld(hand: Hand, seat: number, suit: SuitId): RuleId | null {
  const { held, melded } = hand.seats[seat]!;
  if (!includesPair(held.once, suit)) return 'pairNotHeld';
  const unmelded = (held.once & ~melded.once) | (held.twice & ~melded.twice);
  if (!includesPair(unmelded, suit)) return 'pairAlreadyMelded';

  const { secondPair, meldAfterTalon } = hand.rules.options;
  if (secondPair === 'allFourShown' && hasMeldedPair(hand, seat, suit) && !includesPair(held.twice, suit)) {
    return 'secondPairNeedsAllFour';
  }
  if (!meldAfterTalon && !talonLasts(hand)) return 'meldNeedsTalon';
  return refuseMeldingNow(hand, seat);
}

export function refuseMeldDiss(hand: Hand, seat: number): RuleId | null {
  if (!hand.rules.options.meldDiss) return 'notInTheseRules';
  if (!has(heldBy(hand, seat).once, sevenOf(hand.trumps))) return 'dissNotHeld';
  if (!talonLasts(hand)) return 'meldNeedsTalon';
  if (hand.melds.some((meld) => meld.seat === seat && meld.kind === 'diss')) return 'dissAlreadyMelded';
  return refuseMeldingNow(hand, seat);
}

export function meldPair(hand: Hand, seat: number, suit: SuitId, sink: EventSink): void {
  const points = suit === hand.trumps ? TRUMP_PAIR_POINTS : PLAIN_PAIR_POINTS;
  showPair(hand, seat, suit, points);
  sink?.push({ type: 'PairMelded', seat, suit: SUITS[suit]!, points });
  endIfAutoAus(hand, seat, sink);
}

export function meldDiss(hand: Hand, seat: number, sink: EventSink): void {
  showDiss(hand, seat, DISS_POINTS);
  sink?.push({ type: 'DissMelded', seat, points: DISS_POINTS });
  endIfAutoAus(hand, seat, sink);
}

export function refuseMeldingNow(hand: Hand, seat: number): RuleId | null {
  if (hand.rules.options.meldTiming === 'onLead') {
    const aboutToLead = hand.leader === seat && trickSize(hand) === 0;
    return aboutToLead && !isFirstTrick(hand) ? null : 'meldOnlyOnLead';
  }
  return sideStateAt(hand, seat).tricks > 0 || partnerHoldsTrickForSure(hand, seat) ? null : 'meldNeedsTrick';
}

function includesPair(cards: CardSet, suit: SuitId): boolean {
  return (cards & pairOf(suit)) === pairOf(suit);
}

function hasMeldedPair(hand: Hand, seat: number, suit: SuitId): boolean {
  return hand.melds.some((meld) => meld.seat === seat && meld.kind === 'pair' && meld.suit === SUITS[suit]);
}
