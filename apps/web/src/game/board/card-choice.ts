import type { Card, HandView, Move } from '@gaigel/client';

export type LegalMove = HandView['legalMoves'][number];

/** What the player's own cards show, and where their taps go. */
export interface CardChoice {
  /** The moves that the player can make now, given what is on show. */
  moves: LegalMove[];
  /** The key of the card that is lifted. */
  selected: string | null;
  /** The openings that the lifted card allows, if there are several. */
  choices: LegalMove[];
  isSending: boolean;
  tapCard: (key: string, card: Card) => void;
  send: (move: Move) => void;
  deselect: () => void;
}
