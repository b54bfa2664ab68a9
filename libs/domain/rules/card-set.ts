import { type Card, CARDS, pointsOf, type Rank, rankOf } from './cards';

/** An index into `CARDS`. Within a suit, the lower id is the higher card. */
export type CardId = number;
/** An index into `SUITS`. */
export type SuitId = number;
/** A set with one bit for each `CardId`. It does not tell one copy of a card from two. */
export type CardSet = number;

const CARD_IDS = new Map(CARDS.map((card, id) => [card, id]));
const POINTS = Uint8Array.from(CARDS, pointsOf);
/** This equals `RANKS.length`, but V8 divides faster by a literal constant. */
const SUIT_SIZE = 6;
const FIRST_SUIT: CardSet = (1 << SUIT_SIZE) - 1;
/** A lookup table of the number of cards in each set of two suits. */
const SIZES = Uint8Array.from(
  { length: 1 << 12 },
  (_, cards) => cards.toString(2).replaceAll('0', '').length,
);

export const NO_CARDS: CardSet = 0;
export const ALL_CARDS: CardSet = (1 << CARDS.length) - 1;
export const ACES = cardsOfRank('A');
export const SEVENS = cardsOfRank('7');
const KOENIGE = cardsOfRank('K');
export const PAIR_CARDS = KOENIGE | cardsOfRank('O');

export function idOf(card: Card): CardId {
  return CARD_IDS.get(card)!;
}

export function cardOf(id: CardId): Card {
  return CARDS[id]!;
}

export function suitIdOf(id: CardId): SuitId {
  return (id / SUIT_SIZE) | 0;
}

/** Returns the card's index into `RANKS`. */
export function rankIdOf(id: CardId): number {
  return id % SUIT_SIZE;
}

export function pointsOfId(id: CardId): number {
  return POINTS[id]!;
}

export function only(id: CardId): CardSet {
  return 1 << id;
}

export function has(cards: CardSet, id: CardId): boolean {
  return (cards & only(id)) !== NO_CARDS;
}

/** Returns the lowest id in a set, which must not be empty. */
export function firstOf(cards: CardSet): CardId {
  return 31 - Math.clz32(cards & -cards);
}

export function withoutFirst(cards: CardSet): CardSet {
  return cards & (cards - 1);
}

export function sizeOf(cards: CardSet): number {
  return SIZES[cards & 0xfff]! + SIZES[cards >> 12]!;
}

export function idsIn(cards: CardSet): CardId[] {
  const ids: CardId[] = [];
  for (let rest = cards; rest !== NO_CARDS; rest = withoutFirst(rest)) ids.push(firstOf(rest));
  return ids;
}

/** Returns those of the cards that are wanted, or all of them if none is. */
export function preferring(cards: CardSet, wanted: CardSet): CardSet {
  return cards & wanted || cards;
}

export function cardsOfSuit(suit: SuitId): CardSet {
  return FIRST_SUIT << (suit * SUIT_SIZE);
}

export function higherInSuit(id: CardId): CardSet {
  return cardsOfSuit(suitIdOf(id)) & (only(id) - 1);
}

/** Returns the König and the Ober of the suit. */
export function pairOf(suit: SuitId): CardSet {
  return cardsOfSuit(suit) & PAIR_CARDS;
}

/** Returns each König whose Ober, which has the next id, is in the set too. */
export function pairedKoenige(cards: CardSet): CardSet {
  return cards & KOENIGE & (cards >> 1);
}

export function sevenOf(suit: SuitId): CardId {
  return (suit + 1) * SUIT_SIZE - 1;
}

function cardsOfRank(rank: Rank): CardSet {
  return CARDS.reduce((cards, card, id) => (rankOf(card) === rank ? cards | only(id) : cards), 0);
}
