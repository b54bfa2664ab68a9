import { csvOptions } from '@gaigel/csv';
import { CSV_SEPARATOR } from '../language/formats';
import { currentTexts } from '../language/texts';
import { download } from '../ui/download';

/** A row's values by column name. The names are English in either language, so that scripts can rely on them. */
export type CsvRow = Record<string, string | number | boolean | null | undefined>;

/** Downloads rows as the kind of CSV that a spreadsheet in the app's language opens with a double click. */
export async function downloadCsv(name: string, rows: CsvRow[]): Promise<void> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  // Without a byte order mark, an English Excel garbles umlauts too.
  const text = stringify(rows, { ...csvOptions(currentTexts(CSV_SEPARATOR)), header: true, bom: true });
  download(`gaigel-${name}.csv`, 'text/csv;charset=utf-8', text);
}
