import { randomUUID } from 'node:crypto';
import { type ReasonOf, Refusal } from '@gaigel/refusal';
import { numbersBelow } from '@gaigel/rules';
import type { ReviewSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { type Asker, isCurrent, isHeld, readTickets, SUMMARIES, type Ticket, TICKETS } from './documents';
import { inRoundRobin, servedNow } from './round-robin';

export interface ReviewProgress {
  state: 'none' | 'queued' | 'running' | 'done' | 'failed';
  /** The share of the review that is done, from 0 to 1. */
  share: number;
  /** How many hands are ahead in the queue. The number can grow, since askers take turns. */
  ahead: number;
}

export function isUnderWay({ state }: ReviewProgress): boolean {
  return state === 'queued' || state === 'running';
}

/** Anybody can create guests, so each address is limited too. Half leaves room for others at any size of the queue. */
export function shareOfAddress(queueSize: number): number {
  return Math.ceil(queueSize / 2);
}

/** The hands that wait for a review. It is in the store, so all nodes share it and a restart loses nothing. */
export class ReviewQueue {
  private adding: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: DocumentStore,
    private readonly limits: Pick<ReviewSettings, 'queueSize' | 'perPlayer'>,
  ) {}

  /** Adds nothing if the hand already has a review or a ticket. */
  async add(handId: string, asker: Asker): Promise<ReviewProgress> {
    const judged = await this.judge(handId, asker);
    if ('state' in judged) return judged;
    // One node inserts one ticket at a time, since all but one would lose the race for the next slot.
    const added = this.adding.then(() => this.insert(handId, asker));
    this.adding = added.catch(() => undefined);
    return added;
  }

  /** Returns each hand's progress, in the order of the ids. */
  async progressOf(handIds: string[]): Promise<ReviewProgress[]> {
    const line = lineOf(await readTickets(this.store));
    return Promise.all(handIds.map((handId) => this.progressAmong(line, handId)));
  }

  private async insert(handId: string, asker: Asker): Promise<ReviewProgress> {
    // A conflict means that another ticket was added, so the loop ends at the latest when the queue is full.
    for (;;) {
      const judged = await this.judge(handId, asker);
      if ('state' in judged) return judged;
      const { tickets, slot } = judged;
      const document: Ticket = {
        _id: handId,
        ...asker,
        slot,
        askedAt: Date.now(),
        stamp: randomUUID(),
        heldUntil: 0,
        done: 0,
        total: 1,
      };
      if ((await this.store.commit([{ kind: 'insert', collection: TICKETS, document }])) === 'applied')
        return { state: 'queued', share: 0, ahead: lineOf([...tickets, document]).indexOf(document) };
    }
  }

  /** Returns the hand's progress if it needs no ticket, and otherwise a free slot. */
  private async judge(
    handId: string,
    { address, player }: Asker,
  ): Promise<ReviewProgress | { tickets: Ticket[]; slot: number }> {
    const tickets = await readTickets(this.store);
    const progress = await this.progressAmong(lineOf(tickets), handId);
    if (isUnderWay(progress) || progress.state === 'done') return progress;

    const { queueSize, perPlayer } = this.limits;
    const perAddress = shareOfAddress(queueSize);
    if (player !== null && tickets.filter((ticket) => ticket.player === player).length >= perPlayer)
      throw full(`At most ${perPlayer} hands of one player wait for a review.`, 'TOO_MANY_REVIEWS');
    if (tickets.filter((ticket) => ticket.address === address).length >= perAddress)
      throw full(
        `At most ${perAddress} hands from one address wait for a review.`,
        'TOO_MANY_REVIEWS_FROM_ADDRESS',
      );
    const taken = new Set(tickets.map(({ slot }) => slot));
    const slot = numbersBelow(queueSize).find((free) => !taken.has(free));
    if (slot === undefined) throw full(`At most ${queueSize} hands wait for a review.`, 'REVIEW_QUEUE_FULL');
    return { tickets, slot };
  }

  /**
   * Read the tickets first. A ticket is removed in the commit that stores its review, so one of the two is
   * always found.
   */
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

/** Lists the running tickets, and then the others in the order in which they will probably be served. */
function lineOf(tickets: Ticket[]): Ticket[] {
  const running = tickets.filter((ticket) => isHeld(ticket));
  const waiting = tickets.filter((ticket) => !running.includes(ticket));
  return [...running, ...inRoundRobin(waiting, servedNow(running, Number.MAX_SAFE_INTEGER))];
}

function full(limit: string, reason: ReasonOf<'LIMIT_EXCEEDED'>): Refusal {
  return new Refusal('LIMIT_EXCEEDED', `${limit} Ask again later.`, { reason });
}
