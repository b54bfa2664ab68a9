import { stringify } from 'csv-stringify/sync';

export const CSV_TYPE = 'text/csv; charset=utf-8';

export type Cell = string | number | boolean | null | undefined;

/** Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function csvOf(rows: Cell[][], { bom = false } = {}): string {
  return stringify(rows, { bom, escape_formulas: true, cast: { boolean: String } });
}
