import { randomUUID } from 'node:crypto';
import { Refusal } from '@gaigel/refusal';
import { numbersBelow } from '@gaigel/rules';
import type { DocumentStore } from '@gaigel/store';
import { isCurrent, readTickets, SUMMARIES, type Ticket, TICKETS } from './documents';
import { isHeld } from './hold';

export interface ReviewProgress {
  state: 'none' | 'queued' | 'running' | 'done' | 'failed';
  /** From 0 to 1. */
  share: number;
  /** How many are before it in the queue. */
  ahead: number;
}

export function isUnderWay({ state }: ReviewProgress): boolean {
  return state === 'queued' || state === 'running';
}

/** The hands that wait for a review. It is in the store, so all nodes share it and a restart loses nothing. */
export class ReviewQueue {
  constructor(
    private readonly store: DocumentStore,
    private readonly size: number,
  ) {}

  /** Adds nothing if the hand has its review, or waits already. */
  async add(handId: string): Promise<ReviewProgress> {
    // A conflict means that another ticket got in, so this ends once the queue is full at the latest.
    for (;;) {
      const tickets = await readTickets(this.store);
      const progress = await this.progressAmong(tickets, handId);
      if (isUnderWay(progress) || progress.state === 'done') return progress;

      const slot = numbersBelow(this.size).find((free) => tickets.every((taken) => taken.slot !== free));
      if (slot === undefined)
        throw new Refusal('LIMIT_EXCEEDED', `At most ${this.size} hands wait for a review. Ask again later.`);
      const document: Ticket = {
        _id: handId,
        slot,
        askedAt: Date.now(),
        stamp: randomUUID(),
        heldUntil: 0,
        done: 0,
        total: 1,
      };
      if ((await this.store.commit([{ kind: 'insert', collection: TICKETS, document }])) === 'applied')
        return { state: 'queued', share: 0, ahead: tickets.length };
    }
  }

  /** In the order of the ids. */
  async progressOf(handIds: string[]): Promise<ReviewProgress[]> {
    const tickets = await readTickets(this.store);
    return Promise.all(handIds.map((handId) => this.progressAmong(tickets, handId)));
  }

  /** The tickets are read first: one goes in the commit that stores its review, so nothing falls between. */
  private async progressAmong(tickets: Ticket[], handId: string): Promise<ReviewProgress> {
    const place = tickets.findIndex(({ _id }) => _id === handId);
    const ticket = tickets[place];
    if (ticket && isHeld(ticket)) return { state: 'running', share: ticket.done / ticket.total, ahead: 0 };
    if (ticket) return { state: 'queued', share: 0, ahead: place };

    const summary = await this.store.get(SUMMARIES, handId);
    if (summary === null || !isCurrent(summary)) return { state: 'none', share: 0, ahead: 0 };
    return summary.seats ? { state: 'done', share: 1, ahead: 0 } : { state: 'failed', share: 0, ahead: 0 };
  }
}
