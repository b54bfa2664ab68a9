import { refuseOpening, refusePlay } from './card-play';
import { cardOf, type CardId, firstOf, NO_CARDS, withoutFirst } from './card-set';
import type { Card } from './cards';
import { type Hand, heldBy, turnOf } from './hand';
import { openingIsDue } from './openings';
import type { RuleId } from './refusals';

export interface RefusedCard {
  card: Card;
  rule: RuleId;
}

function refuseEveryWay(hand: Hand, seat: number, card: CardId): RuleId | null {
  if (!openingIsDue(hand)) return refusePlay(hand, seat, card);
  const fits = hand.rules.openings.some((opening) => refuseOpening(hand, seat, opening, card) === null);
  // Every plain card has an opening, so what is left is a trump.
  return fits ? null : refuseOpening(hand, seat, 'trumpLead', card);
}

/** The cards that the seat on turn holds but may not play. Empty for any other seat. */
export function refusedCards(hand: Hand, seat: number): RefusedCard[] {
  const refused: RefusedCard[] = [];
  if (turnOf(hand) !== seat) return refused;
  for (let rest = heldBy(hand, seat).once; rest !== NO_CARDS; rest = withoutFirst(rest)) {
    const rule = refuseEveryWay(hand, seat, firstOf(rest));
    if (rule !== null) refused.push({ card: cardOf(firstOf(rest)), rule });
  }
  return refused;
}
