import { Refusal } from '@gaigel/refusal';
import { isMember } from '../access';
import { closeTable } from './match';
import { type CommandContext, Draft } from './draft';
import type { TableEvent } from '../events';
import type { Table } from '../table';

/** Aborts any match, a rated one too. A tournament's table only ends, since its tournament still needs it. */
export function closeByModerator(
  table: Table,
  moderatorId: string | null,
  context: CommandContext,
): TableEvent[] | Refusal {
  if (table.closed) return [];
  // Otherwise a moderator could get out of a match that they are losing.
  if (isMember(table, moderatorId)) {
    return new Refusal('FORBIDDEN', 'A table at which you play is for another moderator to close.', {
      reason: 'MODERATOR_AT_TABLE',
    });
  }
  const draft = new Draft(table, context);
  closeTable(draft, 'moderator');
  return draft.finish();
}
