import {
  confirmSeated,
  type Match,
  planQuickTable,
  type Queue,
  tidyingDueAt,
  tidyQueue,
} from '@gaigel/lobby';
import { Refusal } from '@gaigel/refusal';
import { DutyScheduler } from '../duty-scheduler';
import type { LiveNode } from '../live-node';
import type { TableCommands } from '../tables/table-commands';
import { queueKind } from './queue-kind';

/** The match names its table, so any node can do this, any number of times. */
export async function seatMatch(
  node: LiveNode,
  tables: TableCommands,
  [stream, { rules }]: [stream: string, queue: Queue],
  match: Match,
): Promise<void> {
  await tables.ensure(match.tableId, planQuickTable(rules, match)).catch((error: unknown) => {
    const hasComeAndGone = error instanceof Refusal && error.code === 'KEY_REUSED';
    if (!hasComeAndGone) throw error;
  });
  await node.execute(queueKind, {
    stream,
    decide: (queue, now) => (queue ? confirmSeated(queue, match.tableId, now) : []),
  });
}

/** Makes the tables that a crash left unmade, lets tickets lapse, and closes empty queues. */
export function scheduleQueueDuties(node: LiveNode, tables: TableCommands): DutyScheduler<Queue> {
  return new DutyScheduler(node, queueKind, (stream, queue) => {
    if (queue.closed) return null;
    const [match] = queue.matches;
    if (match) return { dueAt: 0, perform: () => seatMatch(node, tables, [stream, queue], match) };
    return {
      dueAt: tidyingDueAt(queue),
      perform: () =>
        node.executor.executeOnce(queueKind, {
          stream,
          decide: (current, now) => (current ? tidyQueue(current, now) : []),
        }),
    };
  });
}
