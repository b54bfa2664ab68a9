import type { Tournament } from '@gaigel/tournaments';
import { beatMsOf } from './update-pace';

/** Hands a reader the state that they are to get next. It is null if the node no longer holds the tournament. */
export type Grant = (tournament: Tournament | null) => void;

/**
 * Serves those who read one tournament's lists in batches. All in a batch get the same state at the same time, so the
 * lists are written once for them. Whoever comes meanwhile is in the next batch, which grows when the node is busy.
 */
export class ReaderBatches {
  /** How many follow the lists, whether or not they wait for a batch. */
  readers = 0;
  private readonly waiting = new Set<Grant>();
  private readonly beingServed = new Set<Grant>();
  private served: Tournament | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly latest: () => Tournament | null) {}

  isWaiting(grant: Grant): boolean {
    return this.waiting.has(grant);
  }

  request(grant: Grant): void {
    if (this.served !== null && this.served === this.latest()) {
      this.beingServed.add(grant);
      grant(this.served);
      return;
    }
    this.waiting.add(grant);
    if (this.served === null) this.serveNext();
  }

  withdraw(grant: Grant): void {
    this.waiting.delete(grant);
    if (this.beingServed.delete(grant) && this.beingServed.size === 0) this.serveNext();
  }

  /** Notes that a reader has been sent what they were granted, which shows that its lists are written. */
  noteSent(grant: Grant): void {
    if (this.beingServed.has(grant)) this.serveNext();
  }

  private serveNext(): void {
    clearTimeout(this.timer);
    const batch = [...this.waiting];
    this.waiting.clear();
    this.beingServed.clear();
    const served = (this.served = batch.length > 0 ? this.latest() : null);
    // Readers who are slow hold up the next batch for one beat at most.
    if (served) this.timer = setTimeout(() => this.serveNext(), beatMsOf(served)).unref();
    for (const grant of batch) {
      this.beingServed.add(grant);
      grant(served);
    }
  }
}
