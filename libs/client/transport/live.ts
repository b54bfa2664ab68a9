import { GaigelError, isFailure } from '../common/errors';
import { type Listener, Listeners } from '../common/listeners';
import type { Operation } from '../graphql/operation';
import type { Api, Field } from './api';

/** Publishes each new value until it has no more, or the signal aborts. */
export type Source<Value> = (publish: (value: Value) => void, signal: AbortSignal) => Promise<void>;

/** A value that keeps itself up to date, through lost connections and server restarts. */
export class Live<Value extends object> {
  /**
   * Resolves with null once no change can come or the caller has stopped, or else with the error that ended the
   * following.
   */
  readonly ended: Promise<GaigelError | null>;

  private readonly updates = new Listeners<Value>();
  private readonly changes = new Listeners<void>();
  private readonly stopping = new AbortController();
  private latest: Value | undefined;
  private ending: GaigelError | undefined;

  constructor(source: Source<Value>) {
    this.ended = this.run(source);
  }

  /** The current value, which is a new object after each change. */
  get value(): Value {
    return this.latest!;
  }

  /** Resolves once the first value has arrived. */
  async opened(api: Api): Promise<this> {
    const timer = setTimeout(() => this.stopping.abort(api.timeoutFailure()), api.retryForMs);
    await this.until(() => true).finally(() => clearTimeout(timer));
    return this;
  }

  /** Returns a function that removes the listener. */
  onChange(listener: Listener<Value>): () => void {
    return this.updates.add(listener);
  }

  /** Resolves when the value, now or later, meets the condition. It rejects if the following ends first. */
  async until(isMet: (value: Value) => unknown): Promise<Value> {
    while (!(this.latest && isMet(this.latest))) {
      if (this.ending) throw this.ending;
      await this.changes.next();
    }
    return this.latest;
  }

  stop(): void {
    this.stopping.abort(new GaigelError('STOPPED', 'The subscription has been stopped.'));
  }

  protected publish(value: Value): void {
    this.latest = value;
    this.updates.emit(value);
    this.changes.emit();
  }

  private async run(source: Source<Value>): Promise<GaigelError | null> {
    try {
      await source((value) => this.publish(value), this.stopping.signal);
      this.ending = new GaigelError(
        'STOPPED',
        'The subscription has ended, so its value will not change any more.',
      );
    } catch (error) {
      this.ending = error instanceof GaigelError ? error : new GaigelError('UNEXPECTED', String(error));
    }
    this.changes.emit();
    return isFailure(this.ending, 'STOPPED') ? null : this.ending;
  }
}

/** Follows a subscription whose every result is the whole new value. It resolves with the first one. */
export function followLatest<Data, Variables>(
  api: Api,
  operation: Operation<Data, Variables>,
  variables: Variables,
): Promise<Live<Field<Data> & object>> {
  return new Live<Field<Data> & object>((publish, signal) =>
    api.subscribe(operation, {
      variables: () => variables,
      receive: (value) => publish(value as Field<Data> & object),
      signal,
    }),
  ).opened(api);
}
