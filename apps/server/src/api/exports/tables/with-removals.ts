import type { Removal } from '@gaigel/read-models';
import { z } from 'zod';
import { type Column, column, jsonRowOf, type Table } from './column';

export const REMOVED_ROW = z
  .object({
    id: z.string().optional().describe('The id of the hand or match, in `hands` and `matches`.'),
    handId: z.string().optional().describe('The id of the hand, in `moves` and `seats`.'),
    removed: z.literal(true),
    cursor: z.string().describe('Pass the last cursor as `after` to get what follows.'),
  })
  .describe('A line of an export with `changes`, which says that a hand or match is to be deleted.');

const REMOVED = z.boolean().describe('Whether the hand or match is to be deleted.');

function isRemoval(value: object): value is Removal {
  return 'removedId' in value;
}

/**
 * Turns a table into that of an export with `changes`. A removal is one row, which has only the id in the first
 * column, `removed` and the cursor. The other lines of JSON stay as they are.
 */
export function withRemovals<Item extends object, Row extends object>(
  table: Table<Item, Row>,
): Table<Item | Removal, Row | Removal> {
  const { cursor, ...others } = table.columns;
  const idName = Object.keys(others)[0]!;
  const widened = (
    original: Column<Row>,
    ofRemoval: (removal: Removal) => string | null,
  ): Column<Row | Removal> => ({
    ...original,
    schema: original.schema.nullable(),
    cellOf: (row) => (isRemoval(row) ? ofRemoval(row) : original.cellOf(row)),
  });
  const columns = Object.entries(others).map(([name, original]): [string, Column<Row | Removal>] => [
    name,
    widened(original, ({ removedId }) => (name === idName ? removedId : null)),
  ]);
  const jsonOf = jsonRowOf(table);
  return {
    columns: {
      ...Object.fromEntries(columns),
      removed: column(REMOVED, (row: Row | Removal) => isRemoval(row)),
      cursor: widened(cursor!, ({ record }) => record.cursor),
    },
    rowsOf: (item) => (isRemoval(item) ? [item] : table.rowsOf(item)),
    jsonOf: (row) =>
      isRemoval(row) ? { [idName]: row.removedId, removed: true, cursor: row.record.cursor } : jsonOf(row),
  };
}
