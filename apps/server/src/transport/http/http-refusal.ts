import type { RefusalDetails } from '@gaigel/refusal';
import { HttpStatus } from '@nestjs/common';
import type { Response } from 'express';

const STATUS_BY_CODE: Record<string, HttpStatus> = {
  UNAUTHENTICATED: HttpStatus.UNAUTHORIZED,
  BANNED: HttpStatus.FORBIDDEN,
  FORBIDDEN: HttpStatus.FORBIDDEN,
  NOT_FOUND: HttpStatus.NOT_FOUND,
  LIMIT_EXCEEDED: HttpStatus.PAYLOAD_TOO_LARGE,
  RATE_LIMITED: HttpStatus.TOO_MANY_REQUESTS,
  UNAVAILABLE: HttpStatus.SERVICE_UNAVAILABLE,
  INTERNAL_SERVER_ERROR: HttpStatus.INTERNAL_SERVER_ERROR,
};

export interface EarlyRefusal {
  code: string;
  message: string;
  details?: RefusalDetails;
}

export interface HttpRefusal {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** Builds the answer to a request that never reaches GraphQL, in the form of a GraphQL error. */
export function httpRefusalOf({ code, message, details = {} }: EarlyRefusal): HttpRefusal {
  const { retryAfterMs } = details;
  return {
    status: STATUS_BY_CODE[code] ?? HttpStatus.BAD_REQUEST,
    headers: {
      'Content-Type': 'application/json; charset=utf-8',
      ...(retryAfterMs !== undefined && { 'Retry-After': String(Math.ceil(retryAfterMs / 1000)) }),
    },
    body: JSON.stringify({ errors: [{ message, extensions: { code, ...details } }] }),
  };
}

export function refuse(response: Response, refusal: EarlyRefusal): void {
  const { status, headers, body } = httpRefusalOf(refusal);
  response.status(status).set(headers).send(body);
}
