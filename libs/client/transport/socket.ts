import { type Client, createClient, type SubscribePayload } from 'graphql-ws';
import { GaigelError } from '../common/errors';
import { Listeners } from '../common/listeners';
import { failureOfErrors, type ReportedErrors } from './reported-errors';

/** The server closes the socket on a longer message, and every other operation would be lost with it. */
const MAX_MESSAGE_BYTES = 65_536;
/** As long as the UUID that graphql-ws gives an operation. */
const SOME_ID = '0'.repeat(36);

interface Socket {
  close(): void;
  /** Only in `ws`, where `close` waits half a minute for a dead peer. */
  terminate?(): void;
}

export type WebSocketClass = new (url: string, protocol: string) => Socket;

export interface LinkOptions {
  url: string;
  webSocket: WebSocketClass;
  token: string | null;
  pingEveryMs: number;
  pongWithinMs: number;
}

/** Spelled out, so that the package's types need nothing of graphql. */
export interface Reply {
  data?: unknown;
  errors?: ReportedErrors;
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
export class Link {
  private readonly client: Client;
  private readonly losses = new Listeners<GaigelError>();
  private socket: Socket | undefined;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private loss: GaigelError | null = null;

  constructor(options: LinkOptions, onOpen: () => void, onLoss: (failure: GaigelError) => void) {
    const { url, webSocket, token, pingEveryMs, pongWithinMs } = options;
    const keep = (socket: Socket): void => void (this.socket = socket);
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

  /** Gives the function that cancels the operation. */
  send(payload: SubscribePayload, receiver: Receiver): () => void {
    refuseIfTooLong(payload);
    if (this.loss) throw this.loss;
    let isWanted = true;
    const isLive = (): boolean => isWanted && this.loss === null;
    const forget = this.losses.add((failure) => receiver.error(failure));
    const unsubscribe = this.client.subscribe(payload, {
      next: (result) => isLive() && receiver.next(result),
      complete: () => isLive() && receiver.complete(),
      error: (cause) => {
        if (!Array.isArray(cause)) this.lose(cause);
        else if (isLive()) receiver.error(failureOfErrors(cause as ReportedErrors));
      },
    });
    return () => {
      isWanted = false;
      forget();
      unsubscribe();
    };
  }

  drop(failure: GaigelError): void {
    if (this.loss) return;
    this.loss = failure;
    clearTimeout(this.watchdog);
    // It rejects if the socket never opened, which is known by now.
    Promise.resolve(this.client.dispose()).catch(() => undefined);
    if (this.socket?.terminate) this.socket.terminate();
    else this.socket?.close();
    this.losses.tell(failure);
  }

  private lose(cause: unknown): void {
    this.drop(new GaigelError('NO_CONNECTION', `No connection to the server: ${wordsFor(cause)}.`));
  }

  private expectMessageWithin(ms: number): void {
    clearTimeout(this.watchdog);
    if (this.loss === null)
      this.watchdog = setTimeout(() => this.lose({ message: 'it does not answer' }), ms);
  }
}

function refuseIfTooLong(payload: SubscribePayload): void {
  const { length } = new TextEncoder().encode(JSON.stringify({ id: SOME_ID, type: 'subscribe', payload }));
  if (length <= MAX_MESSAGE_BYTES) return;
  throw new GaigelError('LIMIT_EXCEEDED', `A message may have ${MAX_MESSAGE_BYTES} bytes, not ${length}.`, {
    reason: 'REQUEST_TOO_LARGE',
  });
}

/** The cause is an error, an error event or a close event. Browsers keep the reason to themselves. */
function wordsFor(cause: unknown): string {
  const { message, reason, error } = cause as {
    message?: string;
    reason?: string;
    error?: { code?: string };
  };
  return [message, reason, error?.code].find(Boolean) ?? 'the socket closed';
}
