export const SUITS = ['E', 'B', 'H', 'S'] as const;
/** High to low. */
export const RANKS = ['A', 'T', 'K', 'O', 'U', '7'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Suit}${Rank}`;

/** The 24 different cards. */
export const CARDS: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${suit}${rank}`));
/** The 48 cards in their sorted order: EA EA ET ET … S7 S7. */
export const PACK: readonly Card[] = CARDS.flatMap((card) => [card, card]);
