import type { Commit } from '@gaigel/event-log';

/** How the streams whose names start with one prefix are folded. */
export interface StreamKind<State = unknown, Event = unknown, Receipt = unknown> {
  prefix: string;
  evolve(state: State | null, commit: Commit<Event>): State;
  /** Whether the commit leaves the stream closed for good. */
  isClosed?(events: Event[]): boolean;
  /** Whether the commit restates the whole state, so that the stream's earlier commits can be forgotten. */
  restatesStream?(commit: Commit<Event>): boolean;
  /** The small part of a state that is kept for each command, to answer a retry as the first attempt was answered. */
  receiptOf?(state: State): Receipt;
}
