import type { Card, Suit } from '@gaigel/client';
import { type Preferences, usePreferences } from '../preferences';
import type { Texts } from './texts';

type Rank = 'A' | 'T' | 'K' | 'O' | 'U' | '7';

export const SUITS: readonly Suit[] = ['E', 'B', 'H', 'S'];

export interface CardNames {
  suit: (suit: Suit) => string;
  rank: (rank: Rank) => string;
  card: (card: Card) => string;
}

export function suitOf(card: Card): Suit {
  return card[0] as Suit;
}

export function rankOf(card: Card): Rank {
  return card[1] as Rank;
}

function namesFrom(
  suits: Record<Suit, string>,
  ranks: Record<Rank, string>,
  join = (suit: string, rank: string): string => `${suit}-${rank}`,
): CardNames {
  return {
    suit: (suit) => suits[suit],
    rank: (rank) => ranks[rank],
    card: (card) => join(suits[suitOf(card)], ranks[rankOf(card)]),
  };
}

const GERMAN_PACK = namesFrom(
  { E: 'Eichel', B: 'Blatt', H: 'Herz', S: 'Schellen' },
  { A: 'Ass', T: 'Zehner', K: 'König', O: 'Ober', U: 'Unter', 7: 'Siebener' },
);

export const CARD_NAMES: Record<Preferences['pack'], Texts<CardNames>> = {
  german: { de: GERMAN_PACK, en: GERMAN_PACK },
  french: {
    de: namesFrom(
      { E: 'Kreuz', B: 'Pik', H: 'Herz', S: 'Karo' },
      { A: 'Ass', T: 'Zehner', K: 'König', O: 'Dame', U: 'Bube', 7: 'Siebener' },
    ),
    en: namesFrom(
      { E: 'Clubs', B: 'Spades', H: 'Hearts', S: 'Diamonds' },
      { A: 'Ace', T: 'Ten', K: 'King', O: 'Queen', U: 'Jack', 7: 'Seven' },
      (suit, rank) => `${rank} of ${suit}`,
    ),
  },
};

export function useCardNames(): CardNames {
  const { pack, language } = usePreferences();
  return CARD_NAMES[pack][language];
}
