import {
  confirmSeated,
  type Match,
  planQuickTable,
  type Queue,
  type QueueEvent,
  tidyingDueAt,
  tidyQueue,
  withdrawTickets,
} from '@gaigel/lobby';
import { Refusal } from '@gaigel/refusal';
import { ActionScheduler, type LiveNode } from '@gaigel/streams';
import type { TableCommands } from '../tables/table-commands';
import type { QueueDirectory } from './queue-directory';
import { queueKind } from './queue-kind';
import type { Eligibility } from './quick-play-eligibility';

export interface QueueParts {
  node: LiveNode;
  tables: TableCommands;
  queues: QueueDirectory;
  eligibility: Eligibility;
}

/** Creates a match's table. The match names the table's id, so any node can do this, any number of times. */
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

/** Creates the tables that a crash left uncreated, withdraws tickets or lets them lapse, and closes empty queues. */
export function scheduleQueueActions({ node, tables, queues, eligibility }: QueueParts): { stop(): void } {
  const { withdrawalOf } = eligibility;
  const scheduler = new ActionScheduler(node, queueKind, (stream, queue) => {
    if (queue.closed) return null;
    const [match] = queue.matches;
    if (match) return { dueAt: 0, perform: () => seatMatch(node, tables, [stream, queue], match) };
    const mustWithdraw = queue.waiting.some((ticket) => withdrawalOf(ticket) !== null);
    const decide = (current: Queue, now: number): QueueEvent[] =>
      mustWithdraw ? withdrawTickets(current, withdrawalOf, now) : tidyQueue(current, now);
    return {
      dueAt: mustWithdraw ? 0 : tidyingDueAt(queue),
      perform: () =>
        node.executor.executeOnce(queueKind, {
          stream,
          decide: (current, now) => (current ? decide(current, now) : []),
        }),
    };
  });
  const stopListening = eligibility.onChange((playerId) => {
    for (const stream of queues.streamsOf(playerId)) scheduler.schedule(stream);
  });
  return {
    stop() {
      stopListening();
      scheduler.stop();
    },
  };
}
