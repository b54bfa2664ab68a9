import type { TableRules } from '@gaigel/table';

/** A player's place in a queue. */
export interface Ticket {
  id: string;
  playerId: string;
  isBot: boolean;
  /** Whether a person agrees to play with bot accounts. */
  withBots: boolean;
  rated?: boolean;
  /** The generation of the player's tokens when the ticket was issued. */
  generation?: number;
  /**
   * The ids of the tables and matches that a person was in when the ticket was issued. Joining any other ends
   * the wait.
   */
  knownIds?: string[];
  /** Whether the player has stopped looking. The ticket keeps its place, but is not matched until it is renewed. */
  onHold?: boolean;
  joinedAt: number;
  expiresAt: number;
}

/** Players who were matched with each other, and whose table may not exist yet. */
export interface Match {
  tableId: string;
  tickets: Ticket[];
}

export type DropCause = 'left' | 'lapsed';

/** Why a ticket has the status `left` although its player did not ask to leave. */
export type Withdrawal = 'otherTicket' | 'otherTable' | 'signedOut' | 'cooldown';

/** An ended ticket is kept for a while, so that a late retry gets its outcome and not a new place. */
export interface EndedTicket extends Pick<Ticket, 'id' | 'playerId'> {
  status: DropCause | 'seated';
  tableId: string | null;
  withdrawal?: Withdrawal;
  at: number;
}

/** The players who wait for a table under one set of rules. */
export interface Queue {
  rules: TableRules;
  /** The waiting tickets, oldest first. They are too few for a table, unless blocks or holds keep them apart. */
  waiting: Ticket[];
  matches: Match[];
  ended: EndedTicket[];
  closed: boolean;
  changedAt: number;
  eventsSinceRestated: number;
}

export type QueueEvent =
  | { type: 'QueueOpened'; rules: TableRules }
  /** This event holds the whole state, so that nodes can forget the events before it. */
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
