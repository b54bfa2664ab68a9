import type { IncomingMessage, Server as HttpServer } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import { handleProtocols, makeServer, type Server } from 'graphql-ws';
import { type VerifyClientCallbackAsync, type WebSocket, WebSocketServer } from 'ws';
import { requestIdOf } from '../graphql/request-id';
import { httpRefusalOf } from '../http/http-refusal';
import { API_PATH, BOUNDS } from '../limits/bounds';
import { Connection } from './connection';
import { Outbox } from './outbox';
import { socketOptions, type SocketParts } from './socket-options';
import { pingEvery, wireOf } from './wire';

const GOING_AWAY = 1001;
/** How long a client has to confirm a closing. */
const CLOSE_TIMEOUT_MS = 1000;

/** Serves graphql-ws beside HTTP, within the limits. */
export class SocketServer {
  private readonly sockets: WebSocketServer;
  private readonly graphql: Server<Connection>;

  constructor(
    http: HttpServer,
    schema: GraphQLSchema,
    private readonly parts: SocketParts,
  ) {
    const { limits } = parts;
    const verifyClient: VerifyClientCallbackAsync = ({ req }, answer) =>
      void limits.checkRequestHead(req).then((refusal) => {
        const reply = refusal && httpRefusalOf(refusal);
        answer(reply === null, reply?.status, reply?.body, reply?.headers);
      });
    const settings = {
      noServer: true,
      path: API_PATH,
      maxPayload: BOUNDS.requestBytes,
      closeTimeout: CLOSE_TIMEOUT_MS,
      // One read can hold thousands of frames, such as pings. With this option, each waits for an iteration of the
      // event loop.
      allowSynchronousEvents: false,
      handleProtocols,
      verifyClient,
    };
    this.graphql = makeServer(socketOptions(schema, parts));
    this.sockets = new WebSocketServer(settings);
    http.on('upgrade', (request: IncomingMessage, stream, head) =>
      this.sockets.handleUpgrade(request, stream, head, (socket) => this.serve(socket, request)),
    );
  }

  close(): Promise<unknown> {
    for (const socket of this.sockets.clients) socket.close(GOING_AWAY, 'Going away');
    return new Promise((resolve) => this.sockets.close(resolve));
  }

  private serve(socket: WebSocket, request: IncomingMessage): void {
    const { limits, requests, scheduler, logger } = this.parts;
    // This error means a malformed or oversized frame. `ws` has already closed the socket with the fitting code.
    socket.on('error', ({ message }) => logger.debug(`A socket was closed: ${message}`));
    pingEvery(limits.pingMs, socket);
    const outbox = new Outbox(socket, request.socket, scheduler);
    const connection = new Connection(
      socket,
      outbox,
      limits.addresses.of(request),
      requestIdOf(request),
      limits,
      requests,
    );
    const closed = this.graphql.opened(
      wireOf(socket, outbox, () => connection.inbox, logger),
      connection,
    );
    socket.on('close', (code, reason) => void closed(code, reason.toString()));
  }
}
