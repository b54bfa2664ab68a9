import { type CardSet, cardsOfSuit, NO_CARDS, preferring, suitIdOf } from './card-set';
import { keptForFive } from './five';
import { cardInTrick, type Hand, heldBy, isFirstTrick, talonLasts, trickSize } from './hand';
import type { RuleId } from './refusals';
import { bestPosition, threatsTo } from './trick';

/** A callback that gets the cards which each duty leaves, so that a refusal can name the duty that ruled a card out. */
export type DutyListener = (duty: RuleId, left: CardSet) => void;

/** Returns the cards that the seat on turn may `play`. Each duty narrows what the ones before it left. */
export function playableCards(hand: Hand, seat: number, listen?: DutyListener): CardSet {
  const { options } = hand.rules;
  const trumps = cardsOfSuit(hand.trumps);
  let cards = heldBy(hand, seat).once;

  const kept = keptForFive(hand, seat);
  if (kept !== NO_CARDS) {
    cards &= ~kept;
    listen?.('mustPlayFifthCard', cards);
  }
  if (trumpsAreBanned(hand) && options.firstTrickTrump === 'forbidden') {
    cards = preferring(cards, ~trumps);
    listen?.('noTrumpInFirstTrick', cards);
  }
  if (!talonLasts(hand) && trickSize(hand) > 0) {
    const suitLed = cardsOfSuit(suitIdOf(cardInTrick(hand, 0)));
    cards = preferring(cards, suitLed);
    listen?.('mustFollowSuit', cards);
    cards = preferring(cards, suitLed | trumps);
    listen?.('mustTrump', cards);
    cards = preferring(cards, threatsTo(hand, bestPosition(hand)!));
    listen?.('mustBeat', cards);
  }
  if (options.playFromPair) {
    cards = preferring(cards, hand.seats[seat]!.freshPairs);
    listen?.('mustPlayFromPair', cards);
  }
  return cards;
}

/** Whether the first trick's rules on trumps hold for the current trick. */
export function trumpsAreBanned(hand: Hand): boolean {
  return isFirstTrick(hand) && hand.opening !== 'openLead';
}
