import { type Client, createClient, type SubscribePayload } from 'graphql-ws';
import { errorFromResponse, GaigelError, type ResponseErrors } from '../common/errors';
import { Listeners } from '../common/listeners';

/** The server closes the socket on a longer message, and every other operation would be lost with it. */
const MAX_MESSAGE_BYTES = 65_536;
/** No operation's id is longer than this one. */
const PLACEHOLDER_ID = String(Number.MAX_SAFE_INTEGER);

interface RawSocket {
  close(): void;
  /** Only `ws` has this method. Its `close` waits half a minute for a dead peer. */
  terminate?(): void;
}

export type WebSocketClass = new (url: string, protocol: string) => RawSocket;

export interface SocketOptions {
  url: string;
  webSocket: WebSocketClass;
  token: string | null;
  pingEveryMs: number;
  pongWithinMs: number;
}

/** This repeats graphql's type, so that the package's declarations do not depend on graphql. */
export interface Reply {
  data?: unknown;
  errors?: ResponseErrors;
}

export interface Receiver {
  next(result: Reply): void;
  error(failure: GaigelError): void;
  complete(): void;
}

/**
 * One socket, from its opening to its loss. It never reconnects: graphql-ws would
 * subscribe again with the old cursor, and would repeat what came after it.
 */
export class Socket {
  private readonly client: Client;
  private readonly losses = new Listeners<GaigelError>();
  private socket: RawSocket | undefined;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private loss: GaigelError | null = null;

  constructor(options: SocketOptions, onOpen: () => void, onLoss: (failure: GaigelError) => void) {
    const { url, webSocket, token, pingEveryMs, pongWithinMs } = options;
    const keep = (socket: RawSocket): void => void (this.socket = socket);
    let operations = 0;
    this.losses.add(onLoss);
    this.expectMessageWithin(pongWithinMs);
    this.client = createClient({
      url,
      // graphql-ws hands a socket out only once it is open, but one that never opens must be dropped too.
      webSocketImpl: class extends webSocket {
        constructor(url: string, protocol: string) {
          super(url, protocol);
          keep(this);
        }
      },
      connectionParams: token === null ? {} : { authorization: `Bearer ${token}` },
      // Every update repeats its operation's id, and the default UUID would be a fifth of a move's bytes.
      generateID: () => String(++operations),
      lazy: false,
      retryAttempts: 0,
      keepAlive: pingEveryMs,
      onNonLazyError: (cause) => this.lose(cause),
      on: {
        connected: () => this.loss === null && onOpen(),
        message: () => this.expectMessageWithin(pingEveryMs + pongWithinMs),
        error: (cause) => this.lose(cause),
        closed: (cause) => this.lose(cause),
      },
    });
  }

  /** Returns a function that cancels the operation. */
  send(payload: SubscribePayload, receiver: Receiver): () => void {
    refuseIfTooLong(payload);
    if (this.loss) throw this.loss;
    let isActive = true;
    const isLive = (): boolean => isActive && this.loss === null;
    const removeListener = this.losses.add((failure) => receiver.error(failure));
    const unsubscribe = this.client.subscribe(payload, {
      next: (result) => isLive() && receiver.next(result),
      complete: () => isLive() && receiver.complete(),
      error: (cause) => {
        if (!Array.isArray(cause)) this.lose(cause);
        else if (isLive()) receiver.error(errorFromResponse(cause as ResponseErrors));
      },
    });
    return () => {
      isActive = false;
      removeListener();
      unsubscribe();
    };
  }

  drop(failure: GaigelError): void {
    if (this.loss) return;
    this.loss = failure;
    clearTimeout(this.watchdog);
    // `dispose` rejects if the socket never opened, and that failure is already reported.
    Promise.resolve(this.client.dispose()).catch(() => undefined);
    if (this.socket?.terminate) this.socket.terminate();
    else this.socket?.close();
    this.losses.emit(failure);
  }

  private lose(cause: unknown): void {
    this.drop(new GaigelError('NO_CONNECTION', `No connection to the server: ${describeCause(cause)}.`));
  }

  private expectMessageWithin(ms: number): void {
    clearTimeout(this.watchdog);
    if (this.loss === null)
      this.watchdog = setTimeout(() => this.lose({ message: 'it does not answer' }), ms);
  }
}

function refuseIfTooLong(payload: SubscribePayload): void {
  const { length } = new TextEncoder().encode(
    JSON.stringify({ id: PLACEHOLDER_ID, type: 'subscribe', payload }),
  );
  if (length <= MAX_MESSAGE_BYTES) return;
  throw new GaigelError('LIMIT_EXCEEDED', `A message may have ${MAX_MESSAGE_BYTES} bytes, not ${length}.`, {
    reason: 'REQUEST_TOO_LARGE',
  });
}

/** The cause is an error, an error event or a close event. Browsers keep the reason to themselves. */
function describeCause(cause: unknown): string {
  const { message, reason, error } = cause as {
    message?: string;
    reason?: string;
    error?: { code?: string };
  };
  return [message, reason, error?.code].find(Boolean) ?? 'the socket closed';
}
