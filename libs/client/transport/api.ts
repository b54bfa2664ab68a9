import { errorFromResponse, GaigelError, isTemporary } from '../common/errors';
import { type Listener, Listeners } from '../common/listeners';
import type { FailureFragment } from '../graphql/operations.generated';
import { randomHex } from '../common/random';
import type { Connection } from './connection';
import type { Reply, Socket } from './socket';
import type { Operation } from '../graphql/operation';
import { abortable, backOffMs, sleep } from './delays';

const KEY_BYTES = 16;

export function newKey(): string {
  return randomHex(KEY_BYTES);
}

/** Every operation asks for one field, and the methods give that field's value. */
export type Field<Data> = Data[keyof Data];
type Success<Data> = Exclude<Field<Data>, FailureFragment>;

export interface Subscriber<Data, Variables> {
  /** This is called for every attempt to subscribe, so that the subscriber can resume from its last cursor. */
  variables(): Variables;
  /** A nullable field that failed is null here, and the stream goes on. */
  receive(value: Field<Data>): void;
  signal: AbortSignal;
}

/** Tracks the operations that are waiting for a retry because a part of the server is down. */
class DelayedOperations {
  private readonly waiting = new Set<object>();
  private readonly changes = new Listeners<boolean>();

  get any(): boolean {
    return this.waiting.size > 0;
  }

  onChange(listener: Listener<boolean>): () => void {
    return this.changes.add(listener);
  }

  set(operation: object, isHeldUp: boolean): void {
    const before = this.any;
    if (isHeldUp) this.waiting.add(operation);
    else this.waiting.delete(operation);
    if (this.any !== before) this.changes.emit(this.any);
  }
}

/** Sends operations, and retries them after a lost connection or a temporary refusal. */
export class Api {
  readonly delayed = new DelayedOperations();
  private readonly stops = new Listeners<GaigelError>();

  constructor(
    private readonly connection: Connection,
    readonly retryForMs: number,
  ) {}

  query<Data, Variables>(operation: Operation<Data, Variables>, variables: Variables): Promise<Field<Data>> {
    return this.request(operation.text, variables, (result) => {
      if (result.errors) throw errorFromResponse(result.errors);
      return fieldOf(result) as Field<Data>;
    });
  }

  /** Sends a mutation that is safe to repeat as it is. */
  mutate<Data, Variables>(
    operation: Operation<Data, Variables>,
    variables: Variables,
  ): Promise<Success<Data>> {
    return this.request(operation.text, variables, (result) => {
      const outcome = fieldOf(result) as object;
      if (!('code' in outcome)) return outcome as Success<Data>;
      const { code, message, ...details } = outcome as FailureFragment;
      throw new GaigelError(code, message, details);
    });
  }

  /** Sends a mutation with a new idempotency key, which stays the same through every retry. */
  command<Data, Variables extends { key: string }>(
    operation: Operation<Data, Variables>,
    variables: Omit<Variables, 'key'>,
  ): Promise<Success<Data>> {
    return this.mutate(operation, { ...variables, key: newKey() } as Variables);
  }

  /**
   * Resolves when the server completes the subscription. It outlasts any outage, and rejects only on a permanent
   * error.
   */
  subscribe<Data, Variables>(
    operation: Operation<Data, Variables>,
    subscriber: Subscriber<Data, Variables>,
  ): Promise<void> {
    const stopping = new AbortController();
    const follow = (): void => stopping.abort(subscriber.signal.reason);
    if (subscriber.signal.aborted) follow();
    subscriber.signal.addEventListener('abort', follow);
    const removeListener = this.stops.add((failure) => stopping.abort(failure));
    return this.keepSubscribed(operation, subscriber, stopping.signal).finally(() => {
      removeListener();
      subscriber.signal.removeEventListener('abort', follow);
      this.delayed.set(subscriber, false);
    });
  }

  /** Ends every request and subscription, so that none is sent again under another token. */
  stopAll(): void {
    this.stops.emit(new GaigelError('STOPPED', 'The client has stopped all its requests.'));
  }

  private async keepSubscribed<Data, Variables>(
    { text }: Operation<Data, Variables>,
    subscriber: Subscriber<Data, Variables>,
    signal: AbortSignal,
  ): Promise<void> {
    for (let failures = 0; ; failures++) {
      try {
        const socket = await this.socket(signal);
        await exchange(socket, text, subscriber.variables(), signal, (result) => {
          subscriber.receive(fieldOf(result) as Field<Data>);
          failures = 0;
          this.delayed.set(subscriber, false);
        });
        return;
      } catch (error) {
        if (!isTemporary(error)) throw error;
        this.delayed.set(subscriber, error.code === 'UNAVAILABLE');
        await sleep(retryDelayMs(error, failures), signal);
      }
    }
  }

  /** Returns the error for a request whose time for retries has run out. */
  timeoutFailure(): GaigelError {
    return this.connection.failure ?? new GaigelError('NO_CONNECTION', 'The server did not answer in time.');
  }

  private async request<Value>(
    text: string,
    variables: unknown,
    read: (result: Reply) => Value,
  ): Promise<Value> {
    const attempts = new AbortController();
    const { signal } = attempts;
    const giveUpAt = performance.now() + this.retryForMs;
    const timer = setTimeout(() => attempts.abort(this.timeoutFailure()), this.retryForMs);
    const removeListener = this.connection.onChange((state) => {
      if (state === 'closed') attempts.abort(this.connection.failure);
    });
    const removeStopListener = this.stops.add((failure) => attempts.abort(failure));
    try {
      for (let failures = 0; ; failures++) {
        try {
          let answer: Reply = {};
          await exchange(await this.socket(signal), text, variables, signal, (result) => (answer = result));
          return read(answer);
        } catch (error) {
          if (!isTemporary(error) || signal.aborted) throw error;
          const waitMs = retryDelayMs(error, failures);
          if (performance.now() + waitMs >= giveUpAt) throw error;
          this.delayed.set(attempts, error.code === 'UNAVAILABLE');
          await sleep(waitMs, signal);
        }
      }
    } finally {
      clearTimeout(timer);
      removeListener();
      removeStopListener();
      this.delayed.set(attempts, false);
    }
  }

  private async socket(signal: AbortSignal): Promise<Socket> {
    const { connection } = this;
    while (connection.openSocket === null) {
      if (connection.state === 'closed') throw connection.failure!;
      await abortable(signal, (resolve) => connection.onChange(resolve));
    }
    return connection.openSocket;
  }
}

/** Runs one operation to its end on one socket. If `receive` throws, the operation is cancelled with that error. */
function exchange(
  socket: Socket,
  query: string,
  variables: unknown,
  signal: AbortSignal,
  receive: (result: Reply) => void,
): Promise<void> {
  return abortable(signal, (resolve, reject) =>
    socket.send(
      { query, variables: variables as Record<string, unknown> },
      {
        next: (result) => {
          try {
            receive(result);
          } catch (error) {
            reject(error as Error);
          }
        },
        error: reject,
        complete: resolve,
      },
    ),
  );
}

function fieldOf({ data, errors }: Reply): unknown {
  if (!data) throw errorFromResponse(errors);
  return Object.values(data)[0];
}

function retryDelayMs({ retryAfterMs = 0 }: GaigelError, failures: number): number {
  return retryAfterMs + backOffMs(failures);
}
