import { csvOptions, type Separator } from '@gaigel/csv';
import { csvOf } from './csv';
import type { FileForm } from './parameters';
import { ParquetEncoder } from './parquet';
import { type Columns, jsonRowOf, type Table } from './tables/column';

/** An encoder writes one file, which is the concatenation of what its methods return. */
export interface Encoder<Row> {
  add(rows: Row[]): Uint8Array;
  /** Ends the file. `cursor` is where the next incremental export begins. */
  finish(cursor: string | undefined): Uint8Array;
}

export function encoderFor<Row>(
  table: Table<never, Row>,
  { format, separator }: Pick<FileForm, 'format' | 'separator'>,
): Encoder<Row> {
  switch (format) {
    case 'jsonl':
      return textEncoder('', jsonLines(table));
    case 'csv': {
      const header = csvOf([Object.keys(table.columns)], separator, csvOptions(separator));
      return textEncoder(header, csvLines(table.columns, separator));
    }
    case 'parquet':
      return new ParquetEncoder(table.columns);
  }
}

function textEncoder<Row>(header: string, linesOf: (rows: Row[]) => string): Encoder<Row> {
  const add = (rows: Row[]): Uint8Array => {
    const bytes = Buffer.from(header + linesOf(rows));
    header = '';
    return bytes;
  };
  return { add, finish: () => add([]) };
}

function jsonLines<Row>(table: Table<never, Row>): (rows: Row[]) => string {
  const jsonOf = jsonRowOf(table);
  return (rows) => rows.map((row) => `${JSON.stringify(jsonOf(row))}\n`).join('');
}

function csvLines<Row>(columns: Columns<Row>, separator: Separator): (rows: Row[]) => string {
  const inOrder = Object.values(columns);
  return (rows) => {
    const cells = rows.map((row) =>
      inOrder.map(({ cellOf, joiner = ' ' }) => {
        const cell = cellOf(row);
        return Array.isArray(cell) ? cell.join(joiner) : cell;
      }),
    );
    return csvOf(cells, separator, { bom: false });
  };
}
