import type { TableRules } from '@gaigel/table';
import { groupSize } from './grouping';
import type { EndedTicket, Queue, Withdrawal } from './queue';

export type TicketStatus = 'waiting' | 'matched' | EndedTicket['status'];

/** What its holder may know of a ticket. It names nobody else who waits. */
export interface TicketView {
  id: string;
  playerId: string;
  rules: TableRules;
  status: TicketStatus;
  playersMissing: number | null;
  /** This is null unless the ticket is waiting. */
  rated: boolean | null;
  onHold: boolean;
  withdrawal: Withdrawal | null;
  /** This is null until the table exists. */
  tableId: string | null;
}

export function viewTicket({ rules, waiting, matches, ended }: Queue, id: string): TicketView | null {
  const isMeant = (ticket: { id: string }): boolean => ticket.id === id;
  const base = {
    id,
    rules,
    playersMissing: null,
    rated: null,
    onHold: false,
    withdrawal: null,
    tableId: null,
  };

  const queued = waiting.find(isMeant);
  if (queued) {
    // Only a block or this ticket's hold leaves a full group waiting, and a count of zero would reveal the
    // block.
    const playersMissing = Math.max(1, rules.options.players - groupSize(queued, waiting));
    const { playerId, rated = false, onHold = false } = queued;
    return { ...base, playerId, status: 'waiting', playersMissing, rated, onHold };
  }
  const matched = matches.flatMap(({ tickets }) => tickets).find(isMeant);
  if (matched) return { ...base, playerId: matched.playerId, status: 'matched' };
  const past = ended.findLast(isMeant);
  if (!past) return null;
  const { playerId, status, tableId, withdrawal = null } = past;
  return { ...base, playerId, status, tableId, withdrawal };
}
