import { randomBytes, randomInt } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { StreamKind } from '@gaigel/streams';
import {
  type CommandContext,
  type EventCounts,
  evolveTable,
  packJournal,
  type Table,
  TABLE_STREAM_PREFIX,
  type TableEvent,
  tableFrom,
  tableIdOf,
  withMilestone,
} from '@gaigel/table';

const NO_PRIVATE_EVENTS: EventCounts['privateCounts'] = new Map();

/** The bytes are kept as a string, which takes one small object and no memory outside the heap. */
function compress(text: string): () => string {
  const packed = deflateRawSync(text, { level: 1 }).toString('latin1');
  return () => inflateRawSync(Buffer.from(packed, 'latin1')).toString();
}

/** One is kept for every move. At a table without private events it is a bare number, which takes no object. */
export type TableReceipt = EventCounts | EventCounts['publicCount'];

export function countsOf(receipt: TableReceipt): EventCounts {
  return typeof receipt === 'number' ? { publicCount: receipt, privateCounts: NO_PRIVATE_EVENTS } : receipt;
}

export const tableKind: StreamKind<Table, TableEvent, TableReceipt> = {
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
    if (state) packJournal(withMilestone(table!, state, compress), state, compress);
    return table!;
  },
  isClosed: (events) => events.at(-1)?.type === 'TableClosed',
  receiptOf: ({ journal: { publicCount, privateCounts } }) =>
    privateCounts.size === 0 ? publicCount : { publicCount, privateCounts },
};

const FRACTIONS = 2 ** 32;

export function contextAt(now: number): CommandContext {
  return {
    now,
    randomHex: (bytes) => randomBytes(bytes).toString('hex'),
    randomFraction: () => randomInt(FRACTIONS) / FRACTIONS,
  };
}
