import type { HasBlocked, TableRules } from '@gaigel/table';
import { findGroup, groupSize, hardestToSeat } from './grouping';
import {
  type DropCause,
  evolveQueue,
  type Queue,
  type QueueEvent,
  type Ticket,
  type Withdrawal,
} from './queue';
import { viewTicket } from './ticket-view';

export const RESTATE_AFTER_EVENTS = 250;
/** A queue remembers ended tickets for this long, unless there are more of them than `ENDED_TICKETS_KEPT`. */
export const TICKET_MEMORY_MS = 10 * 60_000;
export const ENDED_TICKETS_KEPT = 2000;
export const EMPTY_QUEUE_MS = 60_000;
/**
 * Without blocks and holds at most twenty tickets wait. With a newcomer, all must fit into the 31 bits of
 * `findGroup`'s masks.
 */
export const MAX_WAITING = 30;

export interface Entry {
  rules: TableRules;
  ticket: Omit<Ticket, 'joinedAt' | 'expiresAt' | 'onHold'>;
  lifetimeMs: number;
  /** If set, a ticket that has lapsed is not issued again. */
  renewalOnly?: boolean;
}

/** Returns the reason why the ticket's player must no longer be seated, or null if there is none. */
export type WithdrawalOf = (ticket: Ticket) => Withdrawal | null;

export interface QueueContext {
  now: number;
  withdrawalOf: WithdrawalOf;
  /** Whether the player may sit down at one more table. */
  hasRoom(playerId: string): boolean;
  /** This must know the blocks among the players that `playersToCheckForBlocks` returns. */
  hasBlocked: HasBlocked;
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

  withdraw(withdrawalOf: WithdrawalOf): void {
    for (const ticket of this.queue!.waiting) {
      const withdrawal = withdrawalOf(ticket);
      if (withdrawal) this.emit({ type: 'TicketDropped', ticketId: ticket.id, cause: 'left', withdrawal });
    }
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

/** Returns the players whose blocks `enterQueue` will ask about. There are none unless enough wait for a table. */
export function playersToCheckForBlocks(queue: Queue | null, { rules, ticket }: Entry): string[] {
  const waiting = [...(queue?.waiting ?? []).filter(({ playerId }) => playerId !== ticket.playerId), ticket];
  const matters = groupSize(ticket, waiting) >= rules.options.players || waiting.length > MAX_WAITING;
  return matters ? waiting.map(({ playerId }) => playerId) : [];
}

/** Issues the ticket or renews it. One that was matched or has left stays as it is. */
export function enterQueue(queue: Queue | null, entry: Entry, context: QueueContext): QueueEvent[] {
  const { now, hasBlocked } = context;
  const { id, playerId } = entry.ticket;
  const status = (queue && viewTicket(queue, id)?.status) ?? 'lapsed';
  if (queue?.closed || (status !== 'waiting' && status !== 'lapsed')) return [];
  if (status === 'lapsed' && entry.renewalOnly) return [];

  const draft = new Draft(queue, now);
  if (queue === null) draft.emit({ type: 'QueueOpened', rules: entry.rules });
  draft.withdraw(context.withdrawalOf);
  if (viewTicket(draft.queue!, id)?.status === 'left') return draft.finish();

  const expiresAt = now + entry.lifetimeMs;
  const dropUnseatable = (): void =>
    draft.drop(
      'lapsed',
      (other) => other.id !== id && (other.expiresAt <= now || !context.hasRoom(other.playerId)),
    );
  if (status === 'waiting') {
    draft.emit({ type: 'TicketRenewed', ticketId: id, expiresAt });
    // A full group can only be waiting because of a hold, or of a block that may have been lifted since.
    if (playersToCheckForBlocks(queue, entry).length === 0 || !context.hasRoom(playerId))
      return draft.finish();
    dropUnseatable();
  } else {
    draft.withdraw((other) => (other.playerId === playerId ? 'otherTicket' : null));
    dropUnseatable();
    draft.emit({ type: 'TicketIssued', ticket: { ...entry.ticket, joinedAt: now, expiresAt } });
  }

  const { waiting } = draft.queue!;
  const ticket = waiting.find((each) => each.id === id)!;
  const ticketIds = findGroup(ticket, waiting, entry.rules.options.players, hasBlocked)?.map(
    (each) => each.id,
  );
  if (ticketIds) draft.emit({ type: 'PlayersMatched', tableId: context.tableIdFor(ticketIds), ticketIds });
  // Refusing the newcomer instead would let players who block each other close the queue to everybody else.
  else if (waiting.length > MAX_WAITING)
    draft.emit({ type: 'TicketDropped', ticketId: hardestToSeat(waiting, hasBlocked).id, cause: 'lapsed' });
  return draft.finish();
}

/** Drops a waiting ticket. One that has already been matched stays. */
export function dropTicket(queue: Queue, ticketId: string, cause: DropCause, now: number): QueueEvent[] {
  const draft = new Draft(queue, now);
  draft.drop(cause, ({ id }) => id === ticketId);
  return draft.finish();
}

export function withdrawTickets(queue: Queue, withdrawalOf: WithdrawalOf, now: number): QueueEvent[] {
  const draft = new Draft(queue, now);
  draft.withdraw(withdrawalOf);
  return draft.finish();
}

export function putOnHold(queue: Queue, ticketId: string, now: number): QueueEvent[] {
  const draft = new Draft(queue, now);
  if (queue.waiting.some(({ id, onHold }) => id === ticketId && !onHold))
    draft.emit({ type: 'TicketPutOnHold', ticketId });
  return draft.finish();
}

/** Call this once the match's table exists. */
export function confirmSeated(queue: Queue, tableId: string, now: number): QueueEvent[] {
  const draft = new Draft(queue, now);
  if (queue.matches.some((match) => match.tableId === tableId))
    draft.emit({ type: 'PlayersSeated', tableId });
  return draft.finish();
}

/** Returns the time at which `tidyQueue` next has something to do. */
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
