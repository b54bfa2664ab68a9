import type { IncomingMessage, RequestListener, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { API_PATH, BOUNDS } from '../limits/bounds';
import { refuse } from './http-refusal';
import { TOO_LARGE } from './request-body';
import { type QueueParts, waitInQueue } from './request-queue';

const EXPORT_PATH = '/export';
const PREFLIGHT_KEPT_SECONDS = 7200;

/** Node hands over all the requests of one read at once, and that can be thousands. So this comes before Express. */
function limitPipelining(server: Server): void {
  const unanswered = new WeakMap<Socket, number>();
  const [serve] = server.listeners('request') as [RequestListener];
  server.off('request', serve).on('request', (request, response) => {
    const { socket } = request;
    const count = (change: number): number => {
      const sum = (unanswered.get(socket) ?? 0) + change;
      unanswered.set(socket, sum);
      return sum;
    };
    if (count(1) > BOUNDS.requestsPerConnection) socket.destroy();
    else
      serve(
        request,
        response.once('finish', () => count(-1)),
      );
  });
}

/** What is checked before Apollo sees a request. The app must have been created without a body parser. */
export function limitHttp(app: NestExpressApplication, parts: QueueParts): void {
  const { limits } = parts;
  const server = app.getHttpServer();
  server.requestTimeout = server.headersTimeout = BOUNDS.httpSeconds * 1000;
  // It also drops a client that has stopped reading its response.
  server.setTimeout(BOUNDS.httpSeconds * 1000);
  limitPipelining(server);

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
}
