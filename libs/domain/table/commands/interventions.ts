import { abortMatch } from './match';
import { leave } from './seating';
import { type CommandContext, Draft } from './draft';
import type { TableEvent } from '../events';
import type { Table } from '../table';

/** What a tournament has one of its running tables do. */
export type TableOrder =
  { type: 'callOff' } | { type: 'unseat'; playerId: string } | { type: 'pause'; pauseChanges: number };

export function obey(table: Table, order: TableOrder, context: CommandContext): TableEvent[] {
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
