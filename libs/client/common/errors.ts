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
  /** The exact cause, for a code that has several. */
  reason?: FailureReason | null;
  /** For `ILLEGAL_MOVE`, this is the rule that forbids the move. */
  rule?: RuleId;
  /** For `INVALID_INPUT`, this is the field that holds the bad value. */
  field?: string;
  retryAfterMs?: number;
}

/** Every promise of the client rejects with this error. */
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

/**
 * Whether the request should be sent again. A quick-play cooldown does not count: a retry after it would seat a
 * player who no longer expects a game.
 */
export function isTemporary(error: unknown): error is GaigelError {
  return (
    isFailure(error, 'NO_CONNECTION', 'UNAVAILABLE', 'RATE_LIMITED') && error.reason !== 'ABORT_COOLDOWN'
  );
}

export type ResponseErrors = readonly { message: string; extensions?: Record<string, unknown> }[];

/** Maps the GraphQL server's own codes, which are not in `FailureCode`, to the client's. */
const GENERIC_CODES: Record<string, GaigelErrorCode> = {
  BAD_USER_INPUT: 'INVALID_INPUT',
  BAD_REQUEST: 'UNEXPECTED',
  GRAPHQL_PARSE_FAILED: 'UNEXPECTED',
  GRAPHQL_VALIDATION_FAILED: 'UNEXPECTED',
  INTERNAL_SERVER_ERROR: 'UNEXPECTED',
};

/** Converts the first of a GraphQL result's `errors`. */
export function errorFromResponse([first]: ResponseErrors = []): GaigelError {
  const { code = 'UNEXPECTED', ...details } = (first?.extensions ?? {}) as FailureDetails & {
    code?: GaigelErrorCode;
  };
  return new GaigelError(
    GENERIC_CODES[code] ?? code,
    first?.message ?? 'The server gave no answer.',
    details,
  );
}
