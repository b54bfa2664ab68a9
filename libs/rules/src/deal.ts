import type { Card } from './cards';
import { type CardId, idOf, NO_CARDS, only, suitIdOf } from './card-set';
import type { CardsDealt, HandEvent } from './events';
import { endIfFiveSevensDealt } from './five';
import type { Hand, SeatState, SideState } from './hand';
import type { RuleOptions } from './options';
import { addTo, emptyPile } from './pile';
import type { PresetName } from './presets';
import { compileRules, RULES_REVISION } from './ruleset';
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
  const rules = compileRules(options);
  return {
    rules,
    dealer,
    lots,
    trumps: suitIdOf(idOf(trumpCard)),
    seats: hands.map((cards) => seatHolding(cards.map(idOf))),
    sides: lots.map((): SideState => ({ points: 0, tricks: 0, uebergaigelt: false })),
    talon: [...talon, trumpCard].map(idOf).reverse(),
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

function seatHolding(cards: CardId[]): SeatState {
  const held = emptyPile();
  for (const card of cards) addTo(held, only(card));
  return { held, melded: emptyPile(), freshPairs: NO_CARDS };
}
