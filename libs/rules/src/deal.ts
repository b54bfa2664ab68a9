import type { Card } from './cards';
import { type CardId, idOf, NO_CARDS, only, suitIdOf } from './card-set';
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
  /** All 48 cards, top first, after the cut. */
  deck: Card[];
  /** Sides, luckiest first. */
  lots: number[];
}

/** The events hold `HandEnded` too if five sevens were dealt. */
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
    ...handOut(deal),
  };
  const hand = handAsDealt(dealt);
  const events: HandEvent[] = [dealt];
  endIfFiveSevensDealt(hand, events);
  return { hand, events };
}

export function handAsDealt({ options, dealer, lots, hands, trumpCard, talon }: CardsDealt): Hand {
  const bottomFirst = [...talon, trumpCard].map(idOf).reverse();
  const hand = blankHand(compileRules(options), dealer, idOf(trumpCard), bottomFirst, lots);
  hands.forEach((cards, seat) => cards.forEach((card) => addTo(heldBy(hand, seat), only(idOf(card)))));
  return hand;
}

/** Before anybody holds a card. */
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

function handOut({ options, dealer, knock, deck }: Deal): Pick<CardsDealt, 'hands' | 'trumpCard' | 'talon'> {
  const { players, handSize, trumpTurn } = options;
  const firstPacket = knock ? handSize : handSize - 2;
  const talon = [...deck];
  const trumpPosition = players * (trumpTurn === 'afterFirstPacket' ? firstPacket : handSize);
  const trumpCard = talon.splice(trumpPosition, 1)[0]!;

  const hands = numbersBelow(players).map((): Card[] => []);
  for (const packet of [firstPacket, handSize - firstPacket]) {
    for (let place = 1; place <= players; place++) {
      hands[(dealer + place) % players]!.push(...talon.splice(0, packet));
    }
  }
  return { hands, trumpCard, talon };
}
