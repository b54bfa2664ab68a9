import type { IncomingMessage } from 'node:http';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { API_PATH, BOUNDS, limitExceeded } from '../limits/bounds';
import { type EarlyRefusal, httpRefusalOf } from './http-refusal';
import { type QueueParts, waitInQueue } from './request-queue';

const EXPORT_PATH = '/export';
const PREFLIGHT_KEPT_SECONDS = 7200;

const TOO_LARGE = limitExceeded(`A request has at most ${BOUNDS.requestBytes} bytes.`);
const UNREADABLE: EarlyRefusal = { code: 'BAD_REQUEST', message: 'The body is not a JSON object in UTF-8.' };

function refuse(response: Response, refusal: EarlyRefusal): void {
  const { status, headers, body } = httpRefusalOf(refusal);
  response.status(status).set(headers).send(body);
}

/** The parser's own message quotes the body. */
function refuseBadBody(
  error: { type?: string },
  _request: Request,
  response: Response,
  next: NextFunction,
): void {
  if (response.headersSent) next(error);
  else refuse(response, error.type === 'entity.too.large' ? TOO_LARGE : UNREADABLE);
}

/** What is checked before Apollo sees a request. The app must have been created without a body parser. */
export function limitHttp(app: NestExpressApplication, parts: QueueParts): void {
  const { limits } = parts;
  const server = app.getHttpServer();
  server.requestTimeout = server.headersTimeout = BOUNDS.httpSeconds * 1000;
  // It also drops a client that has stopped reading its response.
  server.setTimeout(BOUNDS.httpSeconds * 1000);

  app.enableCors((request: IncomingMessage, answer: (error: null, options: object) => void) =>
    answer(null, {
      origin: limits.origins.allow(request),
      methods: ['GET', 'POST'],
      exposedHeaders: ['Retry-After', 'X-Request-Id'],
      maxAge: PREFLIGHT_KEPT_SECONDS,
    }),
  );
  app.use([API_PATH, EXPORT_PATH], async (request: Request, response: Response, next: NextFunction) => {
    response.set('Cache-Control', 'no-store');
    // The parser would wait for the whole of a body that it has already refused.
    const isTooLarge = Number(request.headers['content-length']) > BOUNDS.requestBytes;
    const refusal = (await limits.refusalAtTheDoor(request)) ?? (isTooLarge ? TOO_LARGE : null);
    if (refusal) refuse(response, refusal);
    else next();
  });
  app.use(async (request: Request, response: Response, next: NextFunction) => {
    const refusal = await waitInQueue(request, response, parts);
    if (refusal) refuse(response, refusal);
    else next();
  });
  app.useBodyParser('json', { limit: BOUNDS.requestBytes });
  app.use(refuseBadBody);
}
