import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { partCountOf, type PartRequest, REVIEW_VERSION, reviewFrom, type ReviewPart } from '@gaigel/bots';
import type { Archive } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import type { Logger } from '@gaigel/runtime';
import { type Change, type DocumentStore, StoreUnavailableError } from '@gaigel/store';
import { historyOf } from './archived-history';
import {
  HOLD_MS,
  readTickets,
  REVIEWS,
  type StoredReview,
  SUMMARIES,
  type Summary,
  type Ticket,
  TICKETS,
} from './documents';
import { RoundRobin } from './round-robin';

const IDLE_MS = 2000;

export interface ReviewerParts {
  store: DocumentStore;
  archive: Archive;
  logger: Pick<Logger, 'error'>;
  samples: number;
  /** Computes one part of a review in another thread. */
  work: (request: PartRequest, signal: AbortSignal) => Promise<ReviewPart>;
}

class TicketLost extends Error {}

/** Works through the queue, one move at a time. Every node runs one. */
export class Reviewer {
  private readonly stopping = new AbortController();
  private waking = new AbortController();
  private readonly roundRobin = new RoundRobin();
  private readonly running: Promise<void>;

  constructor(private readonly parts: ReviewerParts) {
    this.running = this.run();
  }

  /** Tells the reviewer that there is a new ticket. */
  wake(): void {
    this.waking.abort();
  }

  stop(): Promise<void> {
    this.stopping.abort();
    this.wake();
    return this.running;
  }

  private async run(): Promise<void> {
    const { store, logger } = this.parts;
    while (!this.stopping.signal.aborted) {
      const { signal } = (this.waking = new AbortController());
      try {
        const ticket = this.roundRobin.next(await readTickets(store));
        if (ticket) {
          await this.serve(ticket);
          continue;
        }
      } catch (error) {
        if (error instanceof TicketLost) continue;
        if (!(error instanceof StoreUnavailableError))
          logger.error({ err: error }, 'The review queue failed, and will be tried again');
      }
      await sleep(IDLE_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private async serve(ticket: Ticket): Promise<void> {
    await this.rewrite(ticket, { heldUntil: Date.now() + HOLD_MS, done: 0 });
    let review: StoredReview | null = null;
    try {
      review = await this.review(ticket);
    } catch (error) {
      if (error instanceof TicketLost || error instanceof StoreUnavailableError) throw error;
      if (this.stopping.signal.aborted) return this.rewrite(ticket, { heldUntil: 0 });
      if (error instanceof Refusal && error.code === 'NOT_FOUND')
        return this.rewrite(ticket, {}, [
          { kind: 'remove', collection: TICKETS, where: { _id: ticket._id } },
        ]);
      this.parts.logger.error({ err: error, handId: ticket._id }, 'A hand could not be reviewed');
    }

    const { _id } = ticket;
    const summary: Summary = { _id, version: REVIEW_VERSION, seats: review?.seats ?? null };
    const changes: Change[] = [
      { kind: 'put', collection: SUMMARIES, document: summary },
      { kind: 'remove', collection: TICKETS, where: { _id } },
    ];
    if (review) changes.push({ kind: 'put', collection: REVIEWS, document: { _id, ...review } });
    await this.rewrite(ticket, {}, changes);
  }

  private async review(ticket: Ticket): Promise<StoredReview> {
    const { archive, samples, work } = this.parts;
    const { history, steps } = await historyOf(archive, ticket._id);
    const total = partCountOf(history);
    const parts: ReviewPart[] = [];
    while (parts.length < total) {
      parts.push(await work({ history, part: parts.length, samples }, this.stopping.signal));
      await this.rewrite(ticket, { heldUntil: Date.now() + HOLD_MS, done: parts.length, total });
    }
    return { ...reviewFrom(history, samples, parts), steps };
  }

  /** Changes the ticket, here and in the store, unless another node has changed it meanwhile. */
  private async rewrite(ticket: Ticket, fields: Partial<Ticket>, further: Change[] = []): Promise<void> {
    const document = { ...ticket, ...fields, stamp: randomUUID() };
    const outcome = await this.parts.store.commit([
      { kind: 'replace', collection: TICKETS, document, expect: { stamp: ticket.stamp } },
      ...further,
    ]);
    if (outcome === 'conflict') throw new TicketLost();
    Object.assign(ticket, document);
  }
}
