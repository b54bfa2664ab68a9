import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { NextFunction, Request, Response } from 'express';

const HEADER = 'x-request-id';
const PLAIN = /^[\w.-]{8,64}$/;

/** Maps errors to the ids of their requests, because an error is formatted where its request is not at hand. */
const idsOfErrors = new WeakMap<object, string>();

/**
 * Returns the request's id: the one that a proxy gave, if it is well formed, or else a new one. Repeated calls
 * return the same id.
 */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[HEADER];
  if (typeof given === 'string' && PLAIN.test(given)) return given;
  // Node builds a UUID as a tree of 14 strings, which a socket would keep. `normalize` joins them.
  return (headers[HEADER] = randomUUID().normalize());
}

export function sendRequestId(request: Request, response: Response, next: NextFunction): void {
  response.setHeader('X-Request-Id', requestIdOf(request));
  next();
}

export function noteRequestOf<Errors extends readonly object[]>(errors: Errors, requestId: string): Errors {
  for (const error of errors) idsOfErrors.set(error, requestId);
  return errors;
}

export function requestIdOfError(error: unknown): string | undefined {
  return idsOfErrors.get(error as object);
}
