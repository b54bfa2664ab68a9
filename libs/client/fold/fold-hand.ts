import { CARDS, forehandOf, type HandEvent, PACK, sideCount, sideOf, suitOf } from '@gaigel/rules';
import type { Card, HandView, TableEvent, TableView } from '../graphql/types';

type EventOf<Name> = Extract<TableEvent, { __typename: Name }>;

/** What the cut says of the hand that it begins. */
export type CutDeck = Pick<HandView, 'id' | 'number' | 'commitment'>;

function sorted(cards: Card[]): Card[] {
  return cards.toSorted((one, other) => CARDS.indexOf(one) - CARDS.indexOf(other));
}

/** Takes out one copy of the card. */
function without(cards: Card[], card: Card | null): Card[] {
  const place = cards.findIndex((each) => each === card);
  return place < 0 ? cards : cards.toSpliced(place, 1);
}

function plus(counts: number[], index: number, amount: number): number[] {
  return counts.map((count, each) => (each === index ? count + amount : count));
}

export function dealtHand(
  { settings, mySeat }: TableView,
  deck: CutDeck,
  { dealer, hands, trumpCard }: EventOf<'CardsDealt'>,
): HandView {
  const { players, handSize } = settings.rules.options;
  return {
    ...deck,
    dealer,
    turn: forehandOf(dealer, players),
    cards: sorted(mySeat === null ? [] : (hands[mySeat] ?? []).filter((card) => card !== null)),
    cardCounts: new Array<number>(players).fill(handSize),
    trumps: suitOf(trumpCard),
    faceUpCard: trumpCard,
    talonSize: PACK.length - players * handSize,
    claimant: null,
    opening: null,
    announcement: null,
    trick: [],
    lastTrick: null,
    pastTricks: settings.showPoints ? [] : null,
    melds: [],
    tricks: new Array<number>(sideCount(players)).fill(0),
    points: null,
    legalMoves: [],
    refusedCards: [],
    result: null,
    proof: null,
  };
}

function tricksOf(
  hand: HandView,
  { trickCards, trickWinners }: EventOf<'HandEnded'>,
): HandView['pastTricks'] {
  if (!trickCards || !trickWinners) return hand.pastTricks;
  const players = hand.cardCounts.length;
  return trickCards.map((cards, index) => {
    const leader = trickWinners[index - 1] ?? forehandOf(hand.dealer, players);
    const plays = cards.map((card, place) => ({ card, seat: (leader + place) % players }));
    return { plays, winner: trickWinners[index]! };
  });
}

/** Returns what an event changes in a hand, apart from the points and the moves, which come with the update. */
export function handChanges(
  hand: HandView,
  mySeat: number | null,
  event: EventOf<Exclude<HandEvent['type'], 'CardsDealt'>>,
): Partial<HandView> {
  const { cards, cardCounts, trumps } = hand;
  const players = cardCounts.length;
  const diss: Card = `${trumps}7`;
  switch (event.__typename) {
    case 'CardPlayed': {
      const { seat, card, faceDown, counts } = event;
      return {
        turn: (seat + 1) % players,
        cards: seat === mySeat ? without(cards, card) : cards,
        cardCounts: plus(cardCounts, seat, -1),
        opening: event.opening ?? hand.opening,
        trick: [...hand.trick, { card, counts, faceDown, seat }],
      };
    }
    case 'TrickTaken': {
      const lastTrick = { plays: event.plays, winner: event.seat };
      return {
        turn: event.seat,
        trick: [],
        lastTrick,
        pastTricks: hand.pastTricks && [...hand.pastTricks, lastTrick],
        tricks: plus(hand.tricks, sideOf(event.seat, players), 1),
      };
    }
    case 'CardsDrawn': {
      const drawn = event.draws.find(({ seat }) => seat === mySeat)?.card;
      const talonSize = hand.talonSize - event.draws.length;
      return {
        cards: drawn ? sorted([...cards, drawn]) : cards,
        cardCounts: event.draws.reduce((counts, { seat }) => plus(counts, seat, 1), cardCounts),
        talonSize,
        faceUpCard: talonSize > 0 ? hand.faceUpCard : null,
      };
    }
    case 'PairMelded':
      return {
        melds: [...hand.melds, { kind: 'pair', points: event.points, seat: event.seat, suit: event.suit }],
      };
    case 'DissMelded':
      return {
        melds: [...hand.melds, { kind: 'diss', points: event.points, seat: event.seat, suit: trumps }],
      };
    case 'TrumpClaimed':
      return {
        cards: event.seat === mySeat ? without(cards, diss) : cards,
        cardCounts: plus(cardCounts, event.seat, -1),
        claimant: event.seat,
      };
    case 'TrumpRobbed': {
      // A claimant gets the Diß back, even if only to give it up again as the robber.
      const { seat, claimant, robbedCard } = event;
      const held = claimant !== null && claimant === mySeat ? [...cards, diss] : cards;
      return {
        cards: sorted(seat === mySeat ? [...without(held, diss), robbedCard] : held),
        cardCounts: claimant === null ? cardCounts : plus(cardCounts, claimant, 1),
        faceUpCard: diss,
        claimant: null,
      };
    }
    case 'FiveAnnounced':
      return {
        announcement: {
          kind: event.announcement,
          lapsed: false,
          seat: event.seat,
          suit: event.announcedSuit,
        },
      };
    case 'AnnouncementLapsed':
      return { announcement: hand.announcement && { ...hand.announcement, lapsed: true } };
    case 'HandEnded':
      return { turn: null, result: event.result, pastTricks: tricksOf(hand, event) };
    case 'BonusAwarded':
    case 'AusCalled':
    case 'SideChallenged':
      return {};
  }
}

/** Returns the hand as it looks to a player who has left their seat. */
export function withoutOwnCards(hand: HandView): HandView {
  const trick = hand.trick.map((play) => (play.faceDown ? { ...play, card: null } : play));
  return { ...hand, cards: [], trick };
}
