import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { NextFunction, Request, Response } from 'express';

const HEADER = 'x-request-id';
const PLAIN = /^[\w.-]{8,64}$/;

/** An error is formatted away from its request, so the id travels beside it. */
const idsOfErrors = new WeakMap<object, string>();

/** That which a proxy gave, if it is plain, or else a new one. It stays the same for the request. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[HEADER];
  return typeof given === 'string' && PLAIN.test(given) ? given : (headers[HEADER] = randomUUID());
}

export function tellRequestId(request: Request, response: Response, next: NextFunction): void {
  response.setHeader('X-Request-Id', requestIdOf(request));
  next();
}

export function noteRequestOf<Errors extends readonly object[]>(errors: Errors, requestId: string): Errors {
  for (const error of errors) idsOfErrors.set(error, requestId);
  return errors;
}

export function requestBehind(error: unknown): string | undefined {
  return idsOfErrors.get(error as object);
}
