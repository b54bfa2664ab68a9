import type { Feed } from '@gaigel/live';
import { Refusal } from '@gaigel/refusal';
import { createSourceEventStream, type ExecutionArgs, type ExecutionResult } from 'graphql';
import type { WebSocket } from 'ws';
import { Delivery } from '../execution/delivery';
import type { Run, Runner } from '../execution/runner';
import type { UpdateResults } from '../execution/update-results';
import type { Credentials } from '../graphql/caller';
import { errorOf } from '../graphql/errors';
import { BOUNDS, limitExceeded } from '../limits/bounds';
import type { Limits } from '../limits/limits';
import type { Outbox } from './outbox';
import { holderOf, type Sender } from '../limits/sender';
import type { Release, Slots } from '../limits/slots';

/** graphql-ws clients retry after it. */
const TRY_AGAIN_LATER = 1013;

/** An operation that the guard has let through. */
export interface Admitted extends ExecutionArgs {
  connection: Connection;
  id: string;
  cost: number;
  run: Run;
}

/**
 * What one socket holds, all of which ends with it. graphql-ws alone does not see to that:
 * it loses track of a subscription whose id the client completes and at once uses again.
 */
export class Connection implements Sender {
  credentials: Credentials = null;
  private releaseSocket: Release | null = null;
  private readonly subscriptions = new Set<Delivery>();
  private operations = 0;

  constructor(
    readonly socket: WebSocket,
    private readonly outbox: Outbox,
    readonly address: string,
    readonly requestId: string,
    private readonly limits: Limits,
  ) {
    this.countAmong(limits.openingSockets);
    socket.once('close', () => {
      this.releaseSocket?.();
      for (const delivery of this.subscriptions) void delivery.return();
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** The client names its operations, so the name goes into a log only if it is plain. */
  idOfOperation(name: string): string {
    return /^[\w-]{1,36}$/.test(name) ? `${this.requestId}/${name}` : this.requestId;
  }

  /** False if the socket may not stay. */
  identify(credentials: Credentials): boolean {
    this.credentials = credentials;
    return this.isOpen && this.countAmong(this.limits.sockets);
  }

  /** An operation counts until it has ended, even if the client has stopped waiting for it. */
  async execute({ run }: Admitted, runner: Runner): Promise<ExecutionResult> {
    if (this.operations >= BOUNDS.operationsPerSocket) {
      const message = `A socket runs at most ${BOUNDS.operationsPerSocket} queries and mutations at once.`;
      return { errors: [errorOf(limitExceeded(message))] };
    }
    this.operations++;
    try {
      return await runner.run(run);
    } finally {
      this.operations--;
    }
  }

  /** Every update costs anew, so a dear subscription counts as several. */
  async subscribe(admitted: Admitted, updates: UpdateResults): Promise<Delivery | ExecutionResult> {
    const { id, cost, run } = admitted;
    const weight = Math.ceil(cost / BOUNDS.costPerSubscriptionSlot);
    const release = this.limits.subscriptions.take(holderOf(this), weight);
    if (release instanceof Refusal) return { errors: [errorOf(release)] };
    let feed: Feed<object> | undefined;
    try {
      const outcome = await createSourceEventStream(admitted);
      if (!(Symbol.asyncIterator in outcome)) return outcome;
      // Every subscription's resolver gives one.
      feed = outcome as Feed<object>;
      const delivery = new Delivery({
        id,
        feed,
        resultOf: (event) => updates.of(run, event),
        outbox: this.outbox,
      });
      this.subscriptions.add(delivery);
      feed.onEnd(release).onEnd(() => this.subscriptions.delete(delivery));
      if (!this.isOpen) await delivery.return();
      return delivery;
    } finally {
      if (feed === undefined) release();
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
