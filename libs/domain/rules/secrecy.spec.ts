import fc from 'fast-check';
import {
  anyDeal,
  EVERY_MOVE,
  playAtRandom,
  type Random,
  SEED,
  seededRandom,
  shuffled,
  upTo,
} from '../../../test/support/rules/random-hands';
import { cardOf, idOf, only } from './card-set';
import {
  cloneHand,
  decideMove,
  type Hand,
  type HandEvent,
  type HandViewer,
  seeHandEvent,
  viewHand,
} from './index';
import { addTo, emptyPile, sortedCards } from './pile';

/** Deals anew every card that the viewer cannot see: other hands, the talon and face-down cards. */
function swapHiddenCards(original: Hand, viewer: HandViewer, random: Random): Hand {
  const hand = cloneHand(original);
  const others = hand.seats.filter((_, seat) => seat !== viewer);
  const faceDown = upTo(hand.faceDown ? hand.plays.length : 0).filter(
    (position) => (hand.leader + position) % hand.rules.players !== viewer,
  );
  const hidden = shuffled(
    [
      ...others.flatMap(({ held }) => sortedCards(held).map(idOf)),
      ...hand.talon.slice(1),
      ...faceDown.map((position) => hand.plays[position]!),
    ],
    random,
  );
  const pileOf = (cards: number[]) => {
    const pile = emptyPile();
    for (const card of cards) addTo(pile, only(card));
    return pile;
  };
  for (const other of others) other.held = pileOf(hidden.splice(0, sortedCards(other.held).length));
  for (const position of faceDown) hand.plays[position] = hidden.pop()!;
  hand.played = pileOf(hand.plays);
  hand.talon = [...hand.talon.slice(0, 1), ...hidden];
  return hand;
}

function swapHiddenFields(event: HandEvent, viewer: HandViewer, random: Random): HandEvent {
  const anyCard = () => cardOf(random(24));
  switch (event.type) {
    case 'CardsDealt':
      return {
        ...event,
        deck: event.deck.map(anyCard),
        talon: event.talon.map(anyCard),
        lots: event.lots.toReversed(),
        hands: event.hands.map((cards, seat) => (seat === viewer ? cards : cards.map(anyCard))),
      };
    case 'CardPlayed':
      return {
        ...event,
        card: event.faceDown && event.seat !== viewer ? anyCard() : event.card,
        uebergaigelt: !event.uebergaigelt,
      };
    case 'CardsDrawn':
      return {
        ...event,
        draws: event.draws.map((draw) =>
          draw.faceUp || draw.seat === viewer ? draw : { ...draw, card: anyCard() },
        ),
      };
    default:
      return event;
  }
}

function forRandomHands(
  numRuns: number,
  check: (played: ReturnType<typeof playAtRandom>, seat: number, random: Random) => void,
) {
  fc.assert(
    fc.property(anyDeal, fc.nat(), ({ deal, seed }, seat) =>
      check(playAtRandom(deal, seed), seat % deal.options.players, seededRandom(seed)),
    ),
    { seed: SEED, numRuns },
  );
}

describe('when the cards hidden from a viewer are swapped', () => {
  it('its view stays the same', () => {
    forRandomHands(150, ({ steps }, seat, random) => {
      for (const { after } of steps) {
        for (const viewer of [seat, 'onlooker'] as const) {
          const swapped = swapHiddenCards(after, viewer, random);
          expect(JSON.stringify(viewHand(swapped, viewer))).toBe(JSON.stringify(viewHand(after, viewer)));
        }
      }
    });
  });

  it('its refusals stay the same, whatever the points', () => {
    forRandomHands(100, ({ steps }, seat, random) => {
      const answers = (hand: Hand) =>
        EVERY_MOVE.map((move) => decideMove(hand, seat, move))
          .map((decision) => (decision.ok ? 'accepted' : decision.rule + decision.message))
          .join();
      for (const { before } of steps) {
        const swapped = swapHiddenCards(before, seat, random);
        swapped.sides = swapped.sides.map((side) => ({ ...side, points: random(200), uebergaigelt: true }));
        expect(answers(swapped)).toBe(answers(before));
      }
    });
  });

  it('the events it sees stay the same, even if they gain a field', () => {
    forRandomHands(150, ({ events }, seat, random) => {
      for (const viewer of [seat, 'onlooker'] as const) {
        const swapped = events.map((event) => ({ ...swapHiddenFields(event, viewer, random), secret: 1 }));
        expect(swapped.map((event) => seeHandEvent(event, viewer))).toEqual(
          events.map((event) => seeHandEvent(event, viewer)),
        );
      }
    });
  });
});

describe('what is not hidden', () => {
  it('shows a seat its own cards, and the open viewer all of them', () => {
    forRandomHands(50, ({ events }, seat) => {
      for (const event of events) {
        const open = seeHandEvent(event, 'open');
        const own = seeHandEvent(event, seat);
        expect(event).toMatchObject(open);
        if (event.type === 'CardsDealt') expect(own).toHaveProperty(['hands', seat], event.hands[seat]);
        if (event.type === 'CardPlayed' && event.seat === seat) expect(own).toEqual(open);
        if (event.type === 'CardsDrawn') {
          const visible = event.draws.filter((draw) => draw.seat === seat || draw.faceUp);
          expect(own).toHaveProperty('draws', expect.arrayContaining(visible));
        }
      }
    });
  });
});
