import { GaigelError, isTemporary } from '../common/errors';
import { Listeners } from '../common/listeners';
import type { FailureFragment } from '../graphql/operations.generated';
import { randomHex } from '../common/random';
import type { Connection } from './connection';
import { HoldUps } from './hold-ups';
import type { Reply, Link } from './socket';
import type { Operation } from '../graphql/operation';
import { failureOfErrors } from './reported-errors';
import { abortable, backOffMs, pause } from './delays';

const KEY_BYTES = 16;

export function newKey(): string {
  return randomHex(KEY_BYTES);
}

/** Every operation asks for one field, and the methods give that field's value. */
type Field<Data> = Data[keyof Data];
type Success<Data> = Exclude<Field<Data>, FailureFragment>;

export interface Subscriber<Data, Variables> {
  /** Asked each time that it subscribes, so that it can resume from its last cursor. */
  variables(): Variables;
  /** A nullable field that failed is null here, and the stream goes on. */
  receive(value: Field<Data>): void;
  signal: AbortSignal;
}

/** Sends operations, and sends them again after a lost connection or a "try again". */
export class Api {
  readonly holdUps = new HoldUps();
  private readonly stops = new Listeners<GaigelError>();

  constructor(
    private readonly connection: Connection,
    readonly retryForMs: number,
  ) {}

  query<Data, Variables>(operation: Operation<Data, Variables>, variables: Variables): Promise<Field<Data>> {
    return this.request(operation.text, variables, (result) => {
      if (result.errors) throw failureOfErrors(result.errors);
      return fieldOf(result) as Field<Data>;
    });
  }

  /** For a mutation that is safe to repeat as it is. */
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

  /** For a mutation with an idempotency key: it gets a new one, and keeps it through every retry. */
  command<Data, Variables extends { key: string }>(
    operation: Operation<Data, Variables>,
    variables: Omit<Variables, 'key'>,
  ): Promise<Success<Data>> {
    return this.mutate(operation, { ...variables, key: newKey() } as Variables);
  }

  /** Resolves when the server completes it. It outlasts any outage, and rejects only for good. */
  subscribe<Data, Variables>(
    operation: Operation<Data, Variables>,
    subscriber: Subscriber<Data, Variables>,
  ): Promise<void> {
    const stopping = new AbortController();
    const follow = (): void => stopping.abort(subscriber.signal.reason);
    if (subscriber.signal.aborted) follow();
    subscriber.signal.addEventListener('abort', follow);
    const forget = this.stops.add((failure) => stopping.abort(failure));
    return this.keepSubscribed(operation, subscriber, stopping.signal).finally(() => {
      forget();
      subscriber.signal.removeEventListener('abort', follow);
      this.holdUps.note(subscriber, false);
    });
  }

  /** Ends every request and subscription, so that none is sent again under another token. */
  stopAll(): void {
    this.stops.tell(new GaigelError('STOPPED', 'The client has stopped all its requests.'));
  }

  private async keepSubscribed<Data, Variables>(
    { text }: Operation<Data, Variables>,
    subscriber: Subscriber<Data, Variables>,
    signal: AbortSignal,
  ): Promise<void> {
    for (let failures = 0; ; failures++) {
      try {
        const link = await this.link(signal);
        await exchange(link, text, subscriber.variables(), signal, (result) => {
          subscriber.receive(fieldOf(result) as Field<Data>);
          failures = 0;
          this.holdUps.note(subscriber, false);
        });
        return;
      } catch (error) {
        if (!isTemporary(error)) throw error;
        this.holdUps.note(subscriber, error.code === 'UNAVAILABLE');
        await pause(pauseAfter(error, failures), signal);
      }
    }
  }

  /** What to give up with once the time for retries has run out. */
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
    const forget = this.connection.onChange((state) => {
      if (state === 'closed') attempts.abort(this.connection.failure);
    });
    const forgetStops = this.stops.add((failure) => attempts.abort(failure));
    try {
      for (let failures = 0; ; failures++) {
        try {
          let answer: Reply = {};
          await exchange(await this.link(signal), text, variables, signal, (result) => (answer = result));
          return read(answer);
        } catch (error) {
          if (!isTemporary(error) || signal.aborted) throw error;
          const waitMs = pauseAfter(error, failures);
          if (performance.now() + waitMs >= giveUpAt) throw error;
          this.holdUps.note(attempts, error.code === 'UNAVAILABLE');
          await pause(waitMs, signal);
        }
      }
    } finally {
      clearTimeout(timer);
      forget();
      forgetStops();
      this.holdUps.note(attempts, false);
    }
  }

  private async link(signal: AbortSignal): Promise<Link> {
    const { connection } = this;
    while (connection.openLink === null) {
      if (connection.state === 'closed') throw connection.failure!;
      await abortable(signal, (resolve) => connection.onChange(resolve));
    }
    return connection.openLink;
  }
}

/** One operation on one socket, to its end. If `receive` throws, the operation is cancelled with that error. */
function exchange(
  link: Link,
  query: string,
  variables: unknown,
  signal: AbortSignal,
  receive: (result: Reply) => void,
): Promise<void> {
  return abortable(signal, (resolve, reject) =>
    link.send(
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
  if (!data) throw failureOfErrors(errors);
  return Object.values(data)[0];
}

function pauseAfter({ retryAfterMs = 0 }: GaigelError, failures: number): number {
  return retryAfterMs + backOffMs(failures);
}
