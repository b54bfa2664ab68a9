import { legalCards, type TrickView } from '../../peers/trick-game';
import { anyOf } from '../contender';

/** Picks a card for the viewer, who is on turn. It also makes sure that the peer hides the other seats' cards. */
export function randomCard(view: TrickView) {
  if (view.seats.some(({ cards }, seat) => seat !== view.turn && cards?.length))
    throw new Error("A seat sees another's cards.");
  return anyOf(legalCards(view.seats[view.turn]!.cards!, view));
}
