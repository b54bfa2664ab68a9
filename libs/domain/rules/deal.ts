import { type CardId, idOf, NO_CARDS, only, suitIdOf } from './card-set';
import type { Card } from './cards';
import type { CardsDealt, HandEvent } from './events';
import { endIfFiveSevensDealt } from './five';
import { type Hand, heldBy, type SeatState, type SideState } from './hand';
import type { RuleOptions } from './options';
import { addTo, emptyPile } from './pile';
import type { PresetName } from './presets';
import { compileRules, RULES_REVISION, type Ruleset } from './ruleset';
import { forehandOf, numbersBelow } from './seats';

export interface Deal {
  preset: PresetName;
  options: RuleOptions;
  dealer: number;
  knock: boolean;
  /** All 48 cards after the cut, from the top. */
  deck: Card[];
  /** The sides, in the order in which they win ties. */
  lots: number[];
}

/** Deals a hand. The events also include `HandEnded` if a seat was dealt five sevens. */
export function dealHand(deal: Deal): { hand: Hand; events: HandEvent[] } {
  const dealt: CardsDealt = {
    type: 'CardsDealt',
    rulesRevision: RULES_REVISION,
    preset: deal.preset,
    options: { ...deal.options },
    dealer: deal.dealer,
    knock: deal.knock,
    deck: [...deal.deck],
    lots: [...deal.lots],
    ...handsAndTalon(deal),
  };
  const hand = handAsDealt(dealt);
  const events: HandEvent[] = [dealt];
  endIfFiveSevensDealt(hand, events);
  return { hand, events };
}

/** Works like `dealHand` after a cut, but on integer cards and without events. */
export function dealIds(rules: Ruleset, dealer: number, deck: readonly CardId[]): Hand {
  const { options } = rules;
  const trumpCard = deck[trumpPlace(options, false)]!;
  const talon = deck.slice(talonStart(options) - 1);
  talon[0] = trumpCard;
  for (let place = 1; place < talon.length; place++) talon[place] = deck[deck.length - place]!;
  const hand = blankHand(rules, dealer, trumpCard, talon);
  handOut(options, dealer, false, (seat, place) => addTo(heldBy(hand, seat), only(deck[place]!)));
  endIfFiveSevensDealt(hand, null);
  return hand;
}

export function handAsDealt({ options, dealer, lots, hands, trumpCard, talon }: CardsDealt): Hand {
  const bottomFirst = [...talon, trumpCard].map(idOf).reverse();
  const hand = blankHand(compileRules(options), dealer, idOf(trumpCard), bottomFirst, lots);
  hands.forEach((cards, seat) => cards.forEach((card) => addTo(heldBy(hand, seat), only(idOf(card)))));
  return hand;
}

/** Returns a hand in which nobody holds a card yet. */
export function blankHand(
  rules: Ruleset,
  dealer: number,
  trumpCard: CardId,
  talon: CardId[],
  lots: readonly number[] = numbersBelow(rules.sides),
): Hand {
  return {
    rules,
    dealer,
    lots,
    trumps: suitIdOf(trumpCard),
    seats: rules.sideBySeat.map((): SeatState => ({
      held: emptyPile(),
      melded: emptyPile(),
      freshPairs: NO_CARDS,
    })),
    sides: lots.map((): SideState => ({ points: 0, tricks: 0, uebergaigelt: false })),
    talon,
    claimant: null,
    opening: null,
    announcement: null,
    melds: [],
    plays: [],
    played: emptyPile(),
    trickWinners: [],
    leader: forehandOf(dealer, rules.players),
    faceDown: false,
    uncounted: null,
    result: null,
  };
}

function handsAndTalon({
  options,
  dealer,
  knock,
  deck,
}: Deal): Pick<CardsDealt, 'hands' | 'trumpCard' | 'talon'> {
  const hands = numbersBelow(options.players).map((): Card[] => []);
  handOut(options, dealer, knock, (seat, place) => hands[seat]!.push(deck[place]!));
  return { hands, trumpCard: deck[trumpPlace(options, knock)]!, talon: deck.slice(talonStart(options)) };
}

/** Calls `give` for each place in the deck that is dealt, with the seat that gets it. */
function handOut(
  options: RuleOptions,
  dealer: number,
  knock: boolean,
  give: (seat: number, place: number) => void,
): void {
  const { players, handSize } = options;
  const first = firstPacket(options, knock);
  const turnedUp = trumpPlace(options, knock);
  let given = 0;
  for (let packet = first; given < players * handSize; packet = handSize - first) {
    for (let after = dealer + 1; after <= dealer + players; after++) {
      const seat = after < players ? after : after - players;
      for (const end = given + packet; given < end; given++) give(seat, given < turnedUp ? given : given + 1);
    }
  }
}

function firstPacket({ handSize }: RuleOptions, knock: boolean): number {
  return knock ? handSize : handSize - 2;
}

function trumpPlace(options: RuleOptions, knock: boolean): number {
  const { players, handSize, trumpTurn } = options;
  return players * (trumpTurn === 'afterFirstPacket' ? firstPacket(options, knock) : handSize);
}

function talonStart({ players, handSize }: RuleOptions): number {
  return players * handSize + 1;
}
