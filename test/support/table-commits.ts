import { createHash } from 'node:crypto';
import type { Commit } from '@gaigel/event-log';
import { type TableEvent, tableStream } from '@gaigel/table';
import { COMMIT_FORMAT } from '@gaigel/upcasters';

export const idOf = (...parts: unknown[]) =>
  createHash('sha256').update(parts.join()).digest('hex').slice(0, 20);

/** Creates one commit for each step, to write straight into a log. The first still needs its `readOffset`. */
export function commitsOfTable(tableId: string, steps: { at: number; events: TableEvent[] }[]) {
  return steps.map(({ at, events }, index): Commit<TableEvent> => ({
    format: COMMIT_FORMAT,
    stream: tableStream(tableId),
    version: index + 1,
    commitId: `${tableId}-${index + 1}`,
    parentCommitId: index === 0 ? null : `${tableId}-${index}`,
    commandId: `command-${index + 1}`,
    at: new Date(at).toISOString(),
    ...(events.some(({ type }) => type === 'TableClosed') && { closes: true }),
    events,
  }));
}
