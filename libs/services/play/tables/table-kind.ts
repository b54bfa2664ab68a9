import { randomBytes, randomInt } from 'node:crypto';
import type { StreamKind } from '@gaigel/streams';
import {
  type CommandContext,
  evolveTable,
  type Table,
  TABLE_STREAM_PREFIX,
  type TableEvent,
  tableFrom,
  tableIdOf,
  withMilestone,
} from '@gaigel/table';

export const tableKind: StreamKind<Table, TableEvent, Table['journal']> = {
  prefix: TABLE_STREAM_PREFIX,
  evolve(state, { stream, events, at }) {
    const time = Date.parse(at);
    let table = state;
    for (const event of events) {
      table =
        event.type === 'TableCreated'
          ? tableFrom(tableIdOf(stream)!, event, time)
          : evolveTable(table!, event, time);
    }
    return state ? withMilestone(table!, state) : table!;
  },
  isClosed: (events) => events.at(-1)?.type === 'TableClosed',
  receiptOf: (table) => table.journal,
};

const FRACTIONS = 2 ** 32;

export function contextAt(now: number): CommandContext {
  return {
    now,
    randomHex: (bytes) => randomBytes(bytes).toString('hex'),
    randomFraction: () => randomInt(FRACTIONS) / FRACTIONS,
  };
}
