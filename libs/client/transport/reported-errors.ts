import { type FailureDetails, GaigelError, type GaigelErrorCode } from '../common/errors';

export type ReportedErrors = readonly { message: string; extensions?: Record<string, unknown> }[];

/** The codes of the GraphQL server itself, which are no `FailureCode`. */
const GENERIC_CODES: Record<string, GaigelErrorCode> = {
  BAD_USER_INPUT: 'INVALID_INPUT',
  BAD_REQUEST: 'UNEXPECTED',
  GRAPHQL_PARSE_FAILED: 'UNEXPECTED',
  GRAPHQL_VALIDATION_FAILED: 'UNEXPECTED',
  INTERNAL_SERVER_ERROR: 'UNEXPECTED',
};

/** From the `errors` of a GraphQL result, of which the first one counts. */
export function failureOfErrors([first]: ReportedErrors = []): GaigelError {
  const { code = 'UNEXPECTED', ...details } = (first?.extensions ?? {}) as FailureDetails & {
    code?: GaigelErrorCode;
  };
  return new GaigelError(
    GENERIC_CODES[code] ?? code,
    first?.message ?? 'The server gave no answer.',
    details,
  );
}
