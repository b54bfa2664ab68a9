import type { Action } from './actions';
import { hasUncalledWin } from './calls';
import { type CardId, cardOf, has } from './card-set';
import { type EventSink, layCard } from './changes';
import { playableCards } from './duties';
import { cardCounts } from './five';
import { type Hand, heldBy, trickSize, turnOf } from './hand';
import type { Opening } from './moves';
import { isFaceDownOpening, openingCards, openingIsDue } from './openings';
import type { RuleId } from './refusals';
import { finishTrick } from './trick-end';

const WRONG_CARD: Record<Opening, RuleId> = {
  hoeherHat: 'wrongCardForHoeherHat',
  zweiteAlte: 'wrongCardForZweiteAlte',
  geElfen: 'wrongCardForGeElfen',
  trumpLead: 'trumpLeadNeedsAllTrumps',
  openLead: 'cardNotHeld',
};

export function refusePlay(hand: Hand, seat: number, card: CardId): RuleId | null {
  if (turnOf(hand) !== seat) return 'notYourTurn';
  if (!has(heldBy(hand, seat).once, card)) return 'cardNotHeld';
  if (openingIsDue(hand)) return 'openingRequired';
  let broken: RuleId | null = null;
  playableCards(hand, seat, (duty, left) => {
    if (!has(left, card)) broken ??= duty;
  });
  return broken;
}

export function refuseOpening(hand: Hand, seat: number, opening: Opening, card: CardId): RuleId | null {
  if (turnOf(hand) !== seat) return 'notYourTurn';
  if (!has(heldBy(hand, seat).once, card)) return 'cardNotHeld';
  if (!openingIsDue(hand)) return 'noOpeningNow';
  if (!hand.rules.openings.includes(opening)) return 'notInTheseRules';
  return has(openingCards(hand, seat, opening), card) ? null : WRONG_CARD[opening];
}

/** Returns true if the card has completed a trick, after which `drawAfterTrick` is due. */
export function playCard(
  hand: Hand,
  seat: number,
  { verb, target: card }: Action,
  sink: EventSink = null,
): boolean {
  const opening = verb === 'play' ? null : (verb as Opening);
  const faceDown = opening === null ? hand.faceDown : isFaceDownOpening(opening);
  const counts = cardCounts(hand, seat);
  const uebergaigelt = hasUncalledWin(hand, seat);
  // This object always has one shape and is not shared with the event, so that V8 need not allocate it.
  layCard(hand, seat, card, { faceDown, counts, uebergaigelt, opening: opening ?? undefined });
  sink?.push({
    type: 'CardPlayed',
    seat,
    card: cardOf(card),
    faceDown,
    counts,
    uebergaigelt,
    ...(opening && { opening }),
  });
  if (trickSize(hand) < hand.rules.players) return false;
  finishTrick(hand, sink);
  return true;
}
