import { Refusal } from '@gaigel/refusal';
import { isMember } from '../access';
import type { TableEvent } from '../events';
import type { Table } from '../table';
import { type CommandContext, Draft } from './draft';
import { abortMatch, closeTable } from './match';
import { leave } from './seating';

/** An order from a tournament to one of its running tables. */
export type TableOrder =
  { type: 'callOff' } | { type: 'unseat'; playerId: string } | { type: 'pause'; pauseChanges: number };

export function applyOrder(table: Table, order: TableOrder, context: CommandContext): TableEvent[] {
  const draft = new Draft(table, context);
  switch (order.type) {
    case 'callOff':
      abortMatch(draft);
      break;
    case 'unseat':
      leave(draft, order.playerId);
      break;
    case 'pause':
      draft.emit({ type: 'PauseChanged', paused: !table.paused, pauseChanges: order.pauseChanges });
      break;
  }
  return draft.finish();
}

/**
 * Closes a table and aborts any match, even a rated one. A tournament's table only ends, since its tournament
 * still needs it.
 */
export function closeByModerator(
  table: Table,
  moderatorId: string | null,
  context: CommandContext,
): TableEvent[] | Refusal {
  if (table.closed) return [];
  // Otherwise a moderator could get out of a match that they are losing.
  if (isMember(table, moderatorId)) {
    return new Refusal('FORBIDDEN', 'You cannot close a table at which you play. Ask another moderator.', {
      reason: 'MODERATOR_AT_TABLE',
    });
  }
  const draft = new Draft(table, context);
  closeTable(draft, 'moderator');
  return draft.finish();
}
