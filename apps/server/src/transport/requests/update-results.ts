import { LRUCache } from 'lru-cache';
import { type Answer, execute } from '../execution/execute';
import { type Json, lengthOf } from '../execution/json';
import type { Prepared } from './requests';

/**
 * The size of the cache, in characters. A larger one would keep results until they reach the old space, whose
 * collection holds up the tables.
 */
const MAX_SHARED_LENGTH = 500_000;
/** The size that a result counts as in the cache while it is still being computed. */
const UNFINISHED_LENGTH = 5000;

/** What an event of a subscription may tell the transport about itself. */
export interface FeedEvent {
  /** Events with the same id are the same for every subscriber, so their results can be shared. */
  readonly publicId?: string | null;
  /** Whether a seated player waits for this event, so that sending it counts as play. */
  readonly isLiveForSeat?: boolean;
}

/** One execution that others may use. */
interface Shared {
  address: string;
  /** The result. It is undefined while the execution runs, and null if it must not be shared. */
  json?: Json | null;
  done: Promise<Answer>;
}

/**
 * Turns the events of subscriptions into results. Onlookers who select the same fields of an update share one
 * result.
 */
export class UpdateResults {
  readonly totals = { executed: 0, shared: 0 };
  private readonly shared = new LRUCache<string, Shared>({ maxSize: MAX_SHARED_LENGTH });

  of(run: Prepared, event: FeedEvent): Json | Promise<Json> {
    if (event.publicId) return this.share(run, event, event.publicId);
    const answer = this.execute(run, event);
    return answer instanceof Promise ? answer.then(({ json }) => json) : answer.json;
  }

  private execute(run: Prepared, event: unknown): Answer | Promise<Answer> {
    this.totals.executed++;
    return execute(run, event);
  }

  private async share(run: Prepared, update: FeedEvent, publicId: string): Promise<Json> {
    const { context, operation, variables } = run;
    const values = JSON.stringify(operation.variablesBelowRoot.map((name) => ({ is: variables[name] })));
    const key = `${publicId} ${operation.id} ${values}`;
    const earlier = this.shared.get(key);
    // An execution goes at the pace of its caller, so nobody waits for one at another address.
    if (earlier?.json === undefined && earlier?.address === context.address) await earlier.done;
    if (earlier?.json) {
      this.totals.shared++;
      return earlier.json;
    }

    // A result is not shared if a resolver asked who the caller is, as a player's statistics do.
    const { credentialReads } = context;
    const own: Shared = { address: context.address, done: Promise.resolve(this.execute(run, update)) };
    this.shared.set(key, own, { size: key.length + UNFINISHED_LENGTH });
    const { json, hasErrors } = await own.done;
    const isShareable =
      !hasErrors && !context.task.isCancelled && context.credentialReads === credentialReads;
    own.json = isShareable ? json : null;
    // The cache takes a new size only together with a new value.
    if (isShareable) this.shared.set(key, { ...own }, { size: key.length + lengthOf(json) });
    return json;
  }
}
