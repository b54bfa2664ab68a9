import type { EndReason, Opening, PresetName, RuleOptions, Suit } from '@gaigel/rules';
import type { MeldKind } from './documents';

/** All that is given must hold. */
export interface HandFilter {
  playerId?: string;
  /** These three are said of `playerId`. Of three who play alone, only the first has won. */
  partnerId?: string;
  opponentId?: string;
  result?: 'won' | 'lost';
  matchId?: string;
  tournamentId?: string;
  /** By the hand's end: from this moment on, and before that one. */
  from?: Date;
  until?: Date;
  preset?: PresetName;
  options?: Partial<RuleOptions>;
  trumps?: Suit;
  opening?: Opening;
  reason?: EndReason;
  gigackel?: boolean;
  meld?: MeldKind;
  robbed?: boolean;
  imported?: boolean;
  visibility?: 'public' | 'private';
}
