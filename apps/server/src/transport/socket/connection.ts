import { Refusal } from '@gaigel/refusal';
import type { Feed } from '@gaigel/streams';
import { createSourceEventStream, type ExecutionArgs, type ExecutionResult } from 'graphql';
import type { WebSocket } from 'ws';
import type { Credentials } from '../graphql/caller';
import { errorOf } from '../graphql/errors';
import { BOUNDS } from '../limits/bounds';
import type { Limits } from '../limits/limits';
import { holderOf } from '../limits/sender';
import type { Release, Slots } from '../limits/slots';
import type { OpenRequest, Prepared, Requests } from '../requests/requests';
import type { FeedEvent, UpdateResults } from '../requests/update-results';
import { type Task, unlessCancelled } from '../scheduling/task';
import { Delivery, DONE } from './delivery';
import type { Outbox } from './outbox';

/** graphql-ws clients reconnect after this close code. */
const TRY_AGAIN_LATER = 1013;

/** An operation that the guard has let through. */
export interface Admitted extends ExecutionArgs {
  connection: Connection;
  id: string;
  request: OpenRequest;
  run: Prepared;
}

/**
 * Tracks what one socket holds, and ends all of it with the socket. graphql-ws alone does not: it loses track of a
 * subscription whose id the client completes and at once uses again.
 */
export class Connection {
  credentials: Credentials = null;
  /** The socket's messages are parsed in this task, in their order. */
  inbox: Task;
  private releaseSocket: Release | null = null;
  private readonly running = new Set<AsyncIterator<never>>();
  private operations = 0;

  constructor(
    readonly socket: WebSocket,
    private readonly outbox: Outbox,
    readonly address: string,
    readonly requestId: string,
    private readonly limits: Limits,
    private readonly requests: Requests,
  ) {
    this.inbox = requests.taskFor(address, null);
    this.countAmong(limits.openingSockets);
    socket.on('close', () => {
      this.releaseSocket?.();
      for (const operation of this.running) void operation.return!();
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** The client names its operations, so the name goes into a log only if it is plain. */
  idOfOperation(name: string): string {
    return /^[\w-]{1,36}$/.test(name) ? `${this.requestId}/${name}` : this.requestId;
  }

  /** Sets the socket's credentials. It returns false if the socket is closed or over its limit. */
  identify(credentials: Credentials): boolean {
    this.credentials = credentials;
    this.inbox = this.requests.taskFor(this.address, credentials);
    return this.isOpen && this.countAmong(this.limits.sockets);
  }

  /**
   * Runs a query or mutation and sends the answer itself, as a `Delivery` does. The iterator learns if the client
   * stops waiting, but the operation counts against the limits until it has ended.
   */
  execute({ id, request, run }: Admitted): AsyncIterableIterator<never> | ExecutionResult {
    if (this.operations >= BOUNDS.operationsPerSocket) {
      request.close();
      const message = `A socket runs at most ${BOUNDS.operationsPerSocket} queries and mutations at once.`;
      return { errors: [errorOf(new Refusal('LIMIT_EXCEEDED', message, { reason: 'TOO_MANY_AT_ONCE' }))] };
    }
    let isAwaited = true;
    const operation: AsyncIterableIterator<never> = {
      next: () => answered.then(() => DONE),
      return: () => {
        isAwaited = false;
        request.task.cancel();
        return Promise.resolve(DONE);
      },
      [Symbol.asyncIterator]: () => operation,
    };
    this.operations++;
    this.running.add(operation);
    if (!this.isOpen) request.task.cancel();
    const answered = this.requests
      .answer(run, (json) => (isAwaited ? this.outbox.sendResult(id, json, request.task) : undefined))
      .catch(unlessCancelled)
      .finally(() => {
        this.operations--;
        this.running.delete(operation);
        request.close();
      });
    return operation;
  }

  /** Starts a subscription. Every update has its cost, so an expensive subscription counts as several. */
  async subscribe(admitted: Admitted, updates: UpdateResults): Promise<Delivery | ExecutionResult> {
    const { id, request, run } = admitted;
    const weight = Math.ceil(run.cost / BOUNDS.costPerSubscriptionSlot);
    const release = this.limits.subscriptions.take(holderOf(this), weight);
    let feed: Feed<FeedEvent> | undefined;
    try {
      if (release instanceof Refusal) return { errors: [errorOf(release)] };
      await request.task.pause();
      const outcome = await createSourceEventStream(admitted);
      if (!(Symbol.asyncIterator in outcome)) return outcome;
      // Every subscription's resolver returns a `Feed`.
      feed = outcome as Feed<FeedEvent>;
      const delivery = new Delivery({ id, run, feed, updates, outbox: this.outbox });
      this.running.add(delivery);
      feed.onEnd(release).onEnd(() => this.running.delete(delivery));
      if (!this.isOpen) await delivery.return();
      return delivery;
    } finally {
      request.close();
      if (feed === undefined && !(release instanceof Refusal)) release();
    }
  }

  private countAmong(slots: Slots): boolean {
    const release = slots.take(holderOf(this));
    if (release instanceof Refusal) {
      this.socket.close(TRY_AGAIN_LATER, `${release.code}: ${release.message}`);
      return false;
    }
    this.releaseSocket?.();
    this.releaseSocket = release;
    return true;
  }
}
