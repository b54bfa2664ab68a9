import { download } from '../ui/download';

/** By the name of its column. Names are English and numbers plain in either language, so that scripts can rely on them. */
export type CsvRow = Record<string, string | number | boolean | null | undefined>;

export async function downloadCsv(name: string, rows: CsvRow[]): Promise<void> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const text = stringify(rows, {
    header: true,
    // Without it, Excel garbles umlauts.
    bom: true,
    escape_formulas: true,
    cast: { boolean: String },
  });
  download(`gaigel-${name}.csv`, 'text/csv;charset=utf-8', text);
}
