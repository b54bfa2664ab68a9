import { type Review, REVIEW_VERSION } from '@gaigel/bots';
import type { AnyCollection, Collection, DocumentStore } from '@gaigel/store';

// All are kept under the hand's id and outside the generations, so a rebuild leaves them alone.
// They name seats and never players, and a ticket has only digests, so an erasure has nothing to remove from them.

export interface StoredReview extends Review {
  /** By move, its step in the replay. */
  steps: number[];
}

export interface Summary {
  _id: string;
  version: number;
  /** Null if the review failed. */
  seats: Review['seats'] | null;
}

/** Who asked for a review, as keyed digests. */
export interface Asker {
  address: string;
  /** Null without a token. */
  player: string | null;
}

/** A ticket that 0.1.0 left in the queue has no asker. */
export interface Ticket extends Partial<Asker> {
  _id: string;
  /** No two tickets share one, which bounds the queue for all nodes together. */
  slot: number;
  askedAt: number;
  /** Changes with every write, for compare-and-set. */
  stamp: string;
  /** Until then a node is at work on it; 0 if none has begun. */
  heldUntil: number;
  done: number;
  total: number;
}

export const REVIEWS: Collection<StoredReview & { _id: string }> = {
  name: 'reviews',
  scope: 'private',
  indexes: [],
};

/** Kept apart, so that a profile does not load whole reviews. */
export const SUMMARIES: Collection<Summary> = { name: 'review_summaries', scope: 'private', indexes: [] };

export const TICKETS: Collection<Ticket> = {
  name: 'review_tickets',
  scope: 'private',
  indexes: [{ fields: ['slot'], unique: true }],
};

export const REVIEW_COLLECTIONS: AnyCollection[] = [REVIEWS, SUMMARIES, TICKETS];

/** What an older reviewer wrote counts as missing, and is replaced when somebody asks. */
export function isCurrent({ version }: { version: number }): boolean {
  return version >= REVIEW_VERSION;
}

/** The whole queue, oldest first. */
export async function readTickets(store: DocumentStore): Promise<Ticket[]> {
  return (await store.find(TICKETS, {})).sort((a, b) => a.askedAt - b.askedAt || a.slot - b.slot);
}

/** How long the others wait for a node that has gone silent over a review. */
export const HOLD_MS = 30_000;

/** A hold that reaches further than any node grants one was made before the clock was set back, and is over. */
export function isHeld({ heldUntil }: { heldUntil: number }): boolean {
  const leftMs = heldUntil - Date.now();
  return leftMs > 0 && leftMs <= 2 * HOLD_MS;
}
