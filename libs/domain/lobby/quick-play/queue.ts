import type { TableRules } from '@gaigel/table';

/** A player's place in a queue. */
export interface Ticket {
  id: string;
  playerId: string;
  isBot: boolean;
  /** Whether a person agrees to play with bot accounts. */
  withBots: boolean;
  rated?: boolean;
  /** Of its player's tokens, when it was issued. */
  generation?: number;
  /** The ids of the tables and matches that a person was in when it was issued. Any other one ends the wait. */
  knownIds?: string[];
  /** Its player has stopped looking. It keeps its place, but is not matched until it is renewed. */
  onHold?: boolean;
  joinedAt: number;
  expiresAt: number;
}

/** Players who belong together, and whose table may not have been made yet. */
export interface Match {
  tableId: string;
  tickets: Ticket[];
}

export type DropCause = 'left' | 'lapsed';

/** Why a ticket has `left` although its player did not ask for that. */
export type Withdrawal = 'otherTicket' | 'otherTable' | 'signedOut' | 'cooldown';

/** Kept for a while, so that a late retry gets its answer and not a new place. */
export interface EndedTicket extends Pick<Ticket, 'id' | 'playerId'> {
  status: DropCause | 'seated';
  tableId: string | null;
  withdrawal?: Withdrawal;
  at: number;
}

/** Those who wait for a table under one set of rules. */
export interface Queue {
  rules: TableRules;
  /** Oldest first. Unless blocks keep them apart or some are on hold, there are never enough for a table. */
  waiting: Ticket[];
  matches: Match[];
  ended: EndedTicket[];
  closed: boolean;
  changedAt: number;
  eventsSinceRestated: number;
}

export type QueueEvent =
  | { type: 'QueueOpened'; rules: TableRules }
  /** Says all that still matters, so that nodes can forget what came before. */
  | ({ type: 'QueueRestated' } & Pick<Queue, 'rules' | 'waiting' | 'matches' | 'ended'>)
  | { type: 'TicketIssued'; ticket: Ticket }
  | { type: 'TicketRenewed'; ticketId: string; expiresAt: number }
  | { type: 'TicketPutOnHold'; ticketId: string }
  | { type: 'TicketDropped'; ticketId: string; cause: DropCause; withdrawal?: Withdrawal }
  | { type: 'PlayersMatched'; tableId: string; ticketIds: string[] }
  | { type: 'PlayersSeated'; tableId: string }
  | { type: 'QueueClosed' };

export function evolveQueue(queue: Queue | null, event: QueueEvent, at: number): Queue {
  const fresh = { closed: false, changedAt: at, eventsSinceRestated: 0 };
  if (event.type === 'QueueOpened')
    return { ...fresh, rules: event.rules, waiting: [], matches: [], ended: [] };
  if (event.type === 'QueueRestated') {
    const { type, ...state } = event;
    return { ...fresh, ...state };
  }
  if (queue === null) throw new Error('A queue must be opened first.');
  return {
    ...queue,
    ...changesOf(queue, event, at),
    changedAt: at,
    eventsSinceRestated: queue.eventsSinceRestated + 1,
  };
}

function changesOf(
  { waiting, matches, ended }: Queue,
  event: Exclude<QueueEvent, { rules: TableRules }>,
  at: number,
): Partial<Queue> {
  const end = (
    tickets: Ticket[],
    ending: Pick<EndedTicket, 'status' | 'tableId' | 'withdrawal'>,
  ): EndedTicket[] => [...ended, ...tickets.map(({ id, playerId }) => ({ id, playerId, ...ending, at }))];
  const change = (ticketId: string, changes: Partial<Ticket>): Partial<Queue> => ({
    waiting: waiting.map((each) => (each.id === ticketId ? { ...each, ...changes } : each)),
  });
  switch (event.type) {
    case 'TicketIssued':
      return { waiting: [...waiting, event.ticket], ended: ended.filter(({ id }) => id !== event.ticket.id) };
    case 'TicketRenewed':
      return change(event.ticketId, { expiresAt: event.expiresAt, onHold: false });
    case 'TicketPutOnHold':
      return change(event.ticketId, { onHold: true });
    case 'TicketDropped': {
      const dropped = waiting.filter(({ id }) => id === event.ticketId);
      const { cause: status, withdrawal } = event;
      const ending = { status, tableId: null, ...(withdrawal && { withdrawal }) };
      return { waiting: without(waiting, dropped), ended: end(dropped, ending) };
    }
    case 'PlayersMatched': {
      const tickets = waiting.filter(({ id }) => event.ticketIds.includes(id));
      return {
        waiting: without(waiting, tickets),
        matches: [...matches, { tableId: event.tableId, tickets }],
      };
    }
    case 'PlayersSeated': {
      const match = matches.find(({ tableId }) => tableId === event.tableId)!;
      return {
        matches: without(matches, [match]),
        ended: end(match.tickets, { status: 'seated', tableId: match.tableId }),
      };
    }
    case 'QueueClosed':
      return { closed: true };
  }
}

function without<Item>(items: Item[], unwanted: Item[]): Item[] {
  return items.filter((item) => !unwanted.includes(item));
}
