import type { Card, Suit } from './cards';

export const OPENINGS = ['hoeherHat', 'zweiteAlte', 'geElfen', 'trumpLead', 'openLead'] as const;
export const CARD_VERBS = ['play', ...OPENINGS] as const;
export const SUIT_VERBS = ['meld', 'aufFarbe'] as const;
export const PLAIN_VERBS = ['meldDiss', 'rob', 'claim', 'aufSiebener', 'aufDissle', 'aus'] as const;
export const VERBS = [...CARD_VERBS, ...SUIT_VERBS, ...PLAIN_VERBS, 'challenge'] as const;

export type Opening = (typeof OPENINGS)[number];
export type Verb = (typeof VERBS)[number];

export type Move =
  | { verb: (typeof CARD_VERBS)[number]; card: Card }
  | { verb: (typeof SUIT_VERBS)[number]; suit: Suit }
  | { verb: (typeof PLAIN_VERBS)[number] }
  | { verb: 'challenge'; side: number };
