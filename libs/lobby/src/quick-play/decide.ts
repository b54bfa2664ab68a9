import type { TableRules } from '@gaigel/table';
import { companyFor } from './company';
import { type DropCause, evolveQueue, type Queue, type QueueEvent, type Ticket } from './queue';
import { viewTicket } from './ticket-view';

export const RESTATE_AFTER_EVENTS = 250;
/** A queue remembers ended tickets for this long, unless there are more of them than `ENDED_TICKETS_KEPT`. */
export const TICKET_MEMORY_MS = 10 * 60_000;
export const ENDED_TICKETS_KEPT = 2000;
export const EMPTY_QUEUE_MS = 60_000;

export interface Entry {
  rules: TableRules;
  ticket: Omit<Ticket, 'joinedAt' | 'expiresAt'>;
  lifetimeMs: number;
}

export interface Surroundings {
  now: number;
  /** Whether the player may sit down at one more table. */
  hasRoom(playerId: string): boolean;
  tableIdFor(ticketIds: string[]): string;
}

/** The events of one commit, with the queue as they leave it. */
class Draft {
  private readonly events: QueueEvent[] = [];

  constructor(
    private readonly before: Queue | null,
    private readonly now: number,
    public queue = before,
  ) {}

  emit(event: QueueEvent): void {
    this.events.push(event);
    this.queue = evolveQueue(this.queue, event, this.now);
  }

  drop(cause: DropCause, isMeant: (ticket: Ticket) => boolean): void {
    for (const { id } of this.queue!.waiting.filter(isMeant))
      this.emit({ type: 'TicketDropped', ticketId: id, cause });
  }

  finish(): QueueEvent[] {
    const { before, events, now } = this;
    if (events.length === 0 || before === null || before.eventsSinceRestated < RESTATE_AFTER_EVENTS)
      return events;
    const { rules, waiting, matches } = before;
    const ended = before.ended.filter(({ at }) => at + TICKET_MEMORY_MS > now).slice(-ENDED_TICKETS_KEPT);
    return [{ type: 'QueueRestated', rules, waiting, matches, ended }, ...events];
  }
}

/** Issues the ticket or renews it. One that was matched or has left stays as it is. */
export function enterQueue(queue: Queue | null, entry: Entry, around: Surroundings): QueueEvent[] {
  const { now } = around;
  const { id, playerId } = entry.ticket;
  const status = (queue && viewTicket(queue, id)?.status) ?? 'lapsed';
  if (queue?.closed || (status !== 'waiting' && status !== 'lapsed')) return [];

  const draft = new Draft(queue, now);
  const expiresAt = now + entry.lifetimeMs;
  if (status === 'waiting') {
    draft.emit({ type: 'TicketRenewed', ticketId: id, expiresAt });
    return draft.finish();
  }

  if (queue === null) draft.emit({ type: 'QueueOpened', rules: entry.rules });
  draft.drop('left', (other) => other.playerId === playerId);
  draft.drop('lapsed', (other) => other.expiresAt <= now || !around.hasRoom(other.playerId));
  const ticket = { ...entry.ticket, joinedAt: now, expiresAt };
  draft.emit({ type: 'TicketIssued', ticket });

  // No group was complete before, so only the newcomer's can be.
  const ticketIds = companyFor(ticket, draft.queue!.waiting).map((each) => each.id);
  if (ticketIds.length === entry.rules.options.players)
    draft.emit({ type: 'PlayersMatched', tableId: around.tableIdFor(ticketIds), ticketIds });
  return draft.finish();
}

/** It is too late for a ticket that has been matched. */
export function dropTicket(queue: Queue, ticketId: string, cause: DropCause, now: number): QueueEvent[] {
  const draft = new Draft(queue, now);
  draft.drop(cause, ({ id }) => id === ticketId);
  return draft.finish();
}

/** To be called once the match's table exists. */
export function confirmSeated(queue: Queue, tableId: string, now: number): QueueEvent[] {
  const draft = new Draft(queue, now);
  if (queue.matches.some((match) => match.tableId === tableId))
    draft.emit({ type: 'PlayersSeated', tableId });
  return draft.finish();
}

/** When `tidyQueue` has something to do next. */
export function tidyingDueAt({ waiting, matches, closed, changedAt }: Queue): number {
  if (waiting.length > 0) return Math.min(...waiting.map(({ expiresAt }) => expiresAt));
  return closed || matches.length > 0 ? Infinity : changedAt + EMPTY_QUEUE_MS;
}

/** Drops the tickets that were not renewed, and closes a queue that has stood empty. */
export function tidyQueue(queue: Queue, now: number): QueueEvent[] {
  if (now < tidyingDueAt(queue)) return [];
  const draft = new Draft(queue, now);
  if (queue.waiting.length === 0) draft.emit({ type: 'QueueClosed' });
  else draft.drop('lapsed', ({ expiresAt }) => expiresAt <= now);
  return draft.finish();
}
