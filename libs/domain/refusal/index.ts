import { Refusal as AnyRefusal } from '@gaigel/kernel';
import type { ReasonOf, RefusalReason } from './reasons';

export { type ReasonOf, REFUSAL_REASONS, type RefusalReason } from './reasons';

export const REFUSAL_CODES = {
  UNAUTHENTICATED: 'The token is missing, malformed, expired or revoked.',
  WRONG_CREDENTIALS: 'The name or the password is wrong.',
  BANNED: 'The operator has banned this player.',
  FORBIDDEN: 'The caller may not do or see this.',
  NOT_FOUND: 'Nothing that the caller may see has this id.',
  INVALID_INPUT: 'A value is not allowed.',
  INVALID_CURSOR: 'The cursor was not issued for this list or this viewer.',
  NAME_TAKEN: 'A registered player already has this name, or one that looks like it.',
  NOT_SEATED: 'The caller has no seat at this table.',
  SEAT_TAKEN: 'The seat is taken or reserved, or the table is full.',
  SEATS_EMPTY: 'Not every seat is taken yet.',
  ALREADY_ENTERED: 'The caller has already entered this tournament.',
  NOT_ENTERED: 'The player has not entered this tournament.',
  TOO_FEW_PLAYERS: 'Too few players have checked in for the tournament to start.',
  WRONG_PHASE: 'The table or tournament is not at the stage where this can be done.',
  ILLEGAL_MOVE: 'A rule forbids the move.',
  STALE_MOVE: 'The hand has moved on since the sender saw it. Look again, then decide again.',
  KEY_REUSED: 'The idempotency key was already used with other input.',
  LIMIT_EXCEEDED: 'The request goes past a stated limit.',
  RATE_LIMITED: 'Too many requests. Try again later.',
  UNAVAILABLE: 'A part of the server is down, and the outcome is unknown. Try again under the same key.',
} as const;

export type RefusalCode = keyof typeof REFUSAL_CODES;

export interface RefusalDetails<Reason = RefusalReason> {
  /** Which of the code's causes it is. */
  reason?: Reason;
  /** The rule that forbids a move. */
  rule?: string;
  /** The input that holds a bad value. */
  field?: string;
  retryAfterMs?: number;
}

/** These codes alone tell a player nothing, so they must come with a reason. */
type VagueCode = 'FORBIDDEN' | 'WRONG_PHASE' | 'LIMIT_EXCEEDED';

/** A reason fits only its own code. */
type RefusalArguments = {
  [Code in RefusalCode]: Code extends VagueCode
    ? [code: Code, message: string, details: RefusalDetails & { reason: ReasonOf<Code> }]
    : [code: Code, message: string, details?: RefusalDetails<ReasonOf<Code>>];
}[RefusalCode];

export type Refusal = AnyRefusal<RefusalCode, RefusalDetails>;

/** This is the class that the platform throws too, but its constructor takes only the codes and reasons above. */
export const Refusal = AnyRefusal as new (...args: RefusalArguments) => Refusal;

export function invalidInput(field: string, message: string, reason?: ReasonOf<'INVALID_INPUT'>): Refusal {
  return new Refusal('INVALID_INPUT', message, { field, ...(reason && { reason }) });
}

export function unlessRefused<Value>(outcome: Value | Refusal): Value {
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
