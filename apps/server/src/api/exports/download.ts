import { pipeline } from 'node:stream/promises';
import { unlessRefused } from '@gaigel/refusal';
import type { Logger } from '@gaigel/runtime';
import type { Request, Response } from 'express';
import { asRefusal } from '../../transport/graphql/errors';
import { loggable } from '../../transport/graphql/redaction';
import { requestIdOf } from '../../transport/graphql/request-id';
import { type EarlyRefusal, refuse } from '../../transport/http/http-refusal';
import { openRequestOf } from '../../transport/http/request-queue';
import type { OpenRequest } from '../../transport/requests/requests';
import { CONTENT_TYPES } from './parameters';

const FAULT: EarlyRefusal = { code: 'INTERNAL_SERVER_ERROR', message: 'Something went wrong in the server.' };

/** Throws a `Refusal` if the caller is past their allowance of time. */
export function startDownload(request: Request): OpenRequest {
  const open = openRequestOf(request);
  Object.assign(open.task, { isPlay: false, isCancellable: true });
  unlessRefused(open.task.overdraft());
  return open;
}

export function sendCsv(response: Response, fileName: string, text: string): void {
  response.attachment(fileName);
  response.set({ 'Content-Type': CONTENT_TYPES.csv, 'Cache-Control': 'no-store' });
  response.send(text);
}

/**
 * Streams a download. HTTP/1.0, which some proxies speak, has no last chunk, so there a failure resets the
 * connection to tell it from the end.
 */
export function sendBody(response: Response, body: AsyncIterable<Uint8Array>): Promise<void> {
  return pipeline(async function* () {
    try {
      yield* body;
    } catch (error) {
      if (response.req.httpVersion === '1.0') response.socket?.resetAndDestroy();
      throw error;
    }
  }, response);
}

/**
 * Answers a failed download. One that has begun is cut off without its last chunk, so that no client takes it for
 * complete.
 */
export function failDownload(response: Response, error: unknown, logger: Logger): void {
  const refusal = asRefusal(error);
  const hasHungUp = openRequestOf(response.req).task.isCancelled;
  if (refusal === null && !hasHungUp)
    logger.error(
      { requestId: requestIdOf(response.req), err: loggable(error) },
      'An export failed unexpectedly',
    );
  if (response.headersSent || response.destroyed) {
    response.destroy();
    return;
  }
  refuse(response, refusal ?? FAULT);
}
