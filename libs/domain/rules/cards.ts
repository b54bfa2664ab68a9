export const SUITS = ['E', 'B', 'H', 'S'] as const;
/** The ranks, from high to low. */
export const RANKS = ['A', 'T', 'K', 'O', 'U', '7'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Suit}${Rank}`;

/** The 24 different cards. */
export const CARDS: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${suit}${rank}`));
/** The 48 cards in their sorted order: EA EA ET ET … S7 S7. */
export const PACK: readonly Card[] = CARDS.flatMap((card) => [card, card]);

const SUIT_NAMES: Record<Suit, string> = { E: 'Eichel', B: 'Blatt', H: 'Herz', S: 'Schellen' };
const RANK_NAMES: Record<Rank, string> = {
  A: 'Ass',
  T: 'Zehner',
  K: 'König',
  O: 'Ober',
  U: 'Unter',
  7: 'Siebener',
};
const RANK_POINTS: Record<Rank, number> = { A: 11, T: 10, K: 4, O: 3, U: 2, 7: 0 };

export function suitOf(card: Card): Suit {
  return card[0] as Suit;
}

export function rankOf(card: Card): Rank {
  return card[1] as Rank;
}

export function pointsOf(card: Card): number {
  return RANK_POINTS[rankOf(card)];
}

export function suitName(suit: Suit): string {
  return SUIT_NAMES[suit];
}

/** Returns the name that is used at the table, such as "Herz-König". */
export function cardName(card: Card): string {
  return `${suitName(suitOf(card))}-${RANK_NAMES[rankOf(card)]}`;
}
