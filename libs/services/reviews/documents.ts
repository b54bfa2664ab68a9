import { type Lesson, type Review, REVIEW_VERSION, type SeatReview } from '@gaigel/bots';
import type { AnyCollection, Collection, DocumentStore } from '@gaigel/store';

// These documents are kept under the hand's id and outside the generations, so a rebuild leaves them alone.
// They name seats and never players, and a ticket has only digests, so an erasure has nothing to remove from
// them.

/** Version 1 has no lessons. */
type StoredSeat = Omit<SeatReview, 'lesson'> & { lesson: Lesson | null };

export interface StoredReview extends Omit<Review, 'seats'> {
  seats: StoredSeat[];
  /** For each move, its step in the replay. */
  steps: number[];
}

export interface Summary {
  _id: string;
  version: number;
  /** This is null if the review failed. */
  seats: StoredSeat[] | null;
}

/** Who asked for a review, as keyed digests. */
export interface Asker {
  address: string;
  /** This is null if the request had no token. */
  player: string | null;
}

/** A ticket that 0.1.0 left in the queue has no asker. */
export interface Ticket extends Partial<Asker> {
  _id: string;
  /** No two tickets share a slot, which bounds the queue for all nodes together. */
  slot: number;
  askedAt: number;
  /** The stamp changes with every write, for compare-and-set. */
  stamp: string;
  /** The time until which a node holds the ticket to work on it, or 0 if none has begun. */
  heldUntil: number;
  done: number;
  total: number;
}

export const REVIEWS: Collection<StoredReview & { _id: string }> = {
  name: 'reviews',
  scope: 'private',
  indexes: [],
};

/** Summaries are kept apart, so that a profile does not load whole reviews. */
export const SUMMARIES: Collection<Summary> = { name: 'review_summaries', scope: 'private', indexes: [] };

export const TICKETS: Collection<Ticket> = {
  name: 'review_tickets',
  scope: 'private',
  indexes: [{ fields: ['slot'], unique: true }],
};

export const REVIEW_COLLECTIONS: AnyCollection[] = [REVIEWS, SUMMARIES, TICKETS];

/** What an older reviewer wrote is still shown, but is replaced when somebody asks for a review. */
export function isCurrent({ version }: { version: number }): boolean {
  return version >= REVIEW_VERSION;
}

/** Reads the whole queue, oldest ticket first. */
export async function readTickets(store: DocumentStore): Promise<Ticket[]> {
  return (await store.find(TICKETS, {})).sort((a, b) => a.askedAt - b.askedAt || a.slot - b.slot);
}

/** How long other nodes wait for a node that has gone silent during a review. */
export const HOLD_MS = 30_000;

/** A hold that lasts longer than any node grants was made before the clock was set back, and counts as over. */
export function isHeld({ heldUntil }: { heldUntil: number }): boolean {
  const leftMs = heldUntil - Date.now();
  return leftMs > 0 && leftMs <= 2 * HOLD_MS;
}
