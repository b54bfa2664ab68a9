import { crc32 } from 'node:zlib';
import { closingTimeOf, noteAttempt } from '@gaigel/deal-sets';
import { ActionScheduler, type LiveNode, type PendingAction, type StreamKind } from '@gaigel/streams';
import type { Table } from '@gaigel/table';
import { tableKind } from '../tables/table-kind';
import { attemptsKind, attemptsStream, dealSetKind } from './kinds';

/** The streams of a day close over this time, so that thousands of them do not fall due together. */
const CLOSING_SPREAD_MS = 3_600_000;

function noting(node: LiveNode, table: Table): PendingAction | null {
  if (table.dealSet === null || table.phase !== 'ended') return null;
  const stream = attemptsStream(table.dealSet.setId, table.starters[table.dealSet.seat]!);
  const noted = node.streams.readableStateOf(attemptsKind, stream);
  if (noteAttempt(noted, table, node.streams.timeOf(stream)).length === 0) return null;
  return {
    dueAt: 0,
    async perform() {
      await node.execute(attemptsKind, {
        stream,
        decide: (current, now) => noteAttempt(current, table, now),
      });
    },
  };
}

function closing<State extends { endsAt: string; closed?: boolean }, Event>(
  node: LiveNode,
  kind: StreamKind<State, Event>,
  event: Event,
): ActionScheduler<State> {
  return new ActionScheduler(node, kind, (stream, state) =>
    state.closed
      ? null
      : {
          dueAt: closingTimeOf(state) + (crc32(stream) % CLOSING_SPREAD_MS),
          perform: () =>
            node.executor.executeOnce(kind, {
              stream,
              decide: (current) => (current === state ? [event] : []),
            }),
        },
  );
}

/** Notes each attempt when its table ends, and closes the streams of sets that are long over. */
export function scheduleDealSetActions(node: LiveNode): { stop(): void } {
  const schedulers = [
    new ActionScheduler(node, tableKind, (_, table) => noting(node, table)),
    closing(node, dealSetKind, { type: 'DealSetClosed' }),
    closing(node, attemptsKind, { type: 'AttemptsClosed' }),
  ];
  return { stop: () => schedulers.forEach((scheduler) => scheduler.stop()) };
}
