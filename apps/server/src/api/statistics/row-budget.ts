import { checkRowCount } from '@gaigel/read-models';
import type { ReadServices } from '../../transport/reading/read-services';

/** Each operation has `ReadServices` of its own. */
const ROWS_GIVEN = new WeakMap<ReadServices, number>();

/** The price of a whole list is only a guess, so the rows that an operation really gets are counted too. */
export async function withinRowBudget<Row>(reads: ReadServices, list: Promise<Row[]>): Promise<Row[]> {
  const rows = await list;
  const given = (ROWS_GIVEN.get(reads) ?? 0) + rows.length;
  ROWS_GIVEN.set(reads, given);
  checkRowCount(given);
  return rows;
}
