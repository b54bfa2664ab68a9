import { csvOptions, type Separator } from '@gaigel/csv';
import { stringify } from 'csv-stringify/sync';

export type CsvCell = string | number | boolean | null | undefined;

export function csvOf(rows: CsvCell[][], separator: Separator, { bom }: { bom: boolean }): string {
  return stringify(rows, { ...csvOptions(separator), bom });
}
