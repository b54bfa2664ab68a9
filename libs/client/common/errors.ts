import type { FailureCode, FailureReason, RuleId } from '../graphql/operations.generated';

/** The server's codes, and three of the client's own. */
export type GaigelErrorCode =
  | FailureCode
  /** The server was out of reach or silent for too long. A mutation may have been carried out. */
  | 'NO_CONNECTION'
  /** The client was closed, or the table is no longer followed. A mutation may have been carried out. */
  | 'STOPPED'
  /** The server failed, or did not understand the request. */
  | 'UNEXPECTED';

export interface FailureDetails {
  /** The exact cause, where the code has several. */
  reason?: FailureReason | null;
  /** With `ILLEGAL_MOVE`: the rule that forbids it. */
  rule?: RuleId;
  /** With `INVALID_INPUT`: what holds the bad value. */
  field?: string;
  retryAfterMs?: number;
}

/** What every promise of the client rejects with. */
export class GaigelError extends Error implements FailureDetails {
  override readonly name = 'GaigelError';
  readonly reason?: FailureReason;
  readonly rule?: RuleId;
  readonly field?: string;
  readonly retryAfterMs?: number;

  constructor(
    readonly code: GaigelErrorCode,
    message: string,
    { reason, rule, field, retryAfterMs }: FailureDetails = {},
  ) {
    super(message);
    this.reason = reason ?? undefined;
    this.rule = rule;
    this.field = field;
    this.retryAfterMs = retryAfterMs;
  }
}

export function isFailure<Code extends GaigelErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is GaigelError & { code: Code } {
  return error instanceof GaigelError && codes.some((code) => code === error.code);
}

export function hasReason<Reason extends FailureReason>(
  error: unknown,
  ...reasons: Reason[]
): error is GaigelError & { reason: Reason } {
  return error instanceof GaigelError && reasons.some((reason) => reason === error.reason);
}

/** Whether to send the same request again. After a cooldown, that would seat a player who no longer expects it. */
export function isTemporary(error: unknown): error is GaigelError {
  return (
    isFailure(error, 'NO_CONNECTION', 'UNAVAILABLE', 'RATE_LIMITED') && error.reason !== 'ABORT_COOLDOWN'
  );
}
