import { ByteWriter, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import { type Cell, type Columns, type ColumnType, typeOf } from './tables/column';

/** The rows of one row group wait in memory, so a group's size is limited. */
const MAX_CELLS_PER_GROUP = 1_000_000;
/** A slow download gets smaller groups, since a connection that stays silent is closed. */
const MAX_SILENCE_MS = 8000;

const ELEMENTS: Record<ColumnType['type'], Omit<SchemaElement, 'name'>> = {
  text: { type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } },
  integer: { type: 'INT32' },
  'long integer': { type: 'INT64' },
  decimal: { type: 'DOUBLE' },
  boolean: { type: 'BOOLEAN' },
  time: {
    type: 'INT64',
    converted_type: 'TIMESTAMP_MILLIS',
    logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MILLIS' },
  },
};

function elementsOf(name: string, { type, isList, isNullable }: ColumnType): SchemaElement[] {
  const repetition_type = isNullable ? 'OPTIONAL' : 'REQUIRED';
  if (!isList) return [{ name, repetition_type, ...ELEMENTS[type] }];
  return [
    { name, repetition_type, converted_type: 'LIST', logical_type: { type: 'LIST' }, num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', repetition_type: 'REQUIRED', ...ELEMENTS[type] },
  ];
}

/** The writer takes 64-bit values as bigints. */
function storedValueOf(cell: Cell, column: ColumnType): unknown {
  if (cell === null || ELEMENTS[column.type].type !== 'INT64') return cell;
  if (Array.isArray(cell)) return cell.map((item) => storedValueOf(item, column));
  return BigInt(column.type === 'time' ? Date.parse(String(cell)) : cell);
}

interface PendingColumn<Row> {
  name: string;
  type: ColumnType;
  cellOf: (row: Row) => Cell;
  values: unknown[];
}

/** Writes a Parquet file. Readers begin with the footer, which comes last, so a truncated file cannot be opened. */
export class ParquetEncoder<Row> {
  private readonly output = new ByteWriter();
  private readonly writer: ParquetWriter;
  private readonly columns: PendingColumn<Row>[];
  private pendingRows = 0;
  private writtenAt = performance.now();

  constructor(columns: Columns<Row>) {
    this.columns = Object.entries(columns).map(([name, { schema, cellOf }]) => ({
      name,
      type: typeOf(schema),
      cellOf,
      values: [],
    }));
    const elements = this.columns.flatMap(({ name, type }) => elementsOf(name, type));
    this.writer = new ParquetWriter({
      writer: this.output,
      schema: [{ name: 'root', num_children: this.columns.length }, ...elements],
    });
  }

  add(rows: Row[]): Uint8Array {
    for (const { type, cellOf, values } of this.columns) {
      for (const row of rows) values.push(storedValueOf(cellOf(row), type));
    }
    this.pendingRows += rows.length;
    const isFull = this.pendingRows * this.columns.length >= MAX_CELLS_PER_GROUP;
    if (isFull || performance.now() - this.writtenAt > MAX_SILENCE_MS) this.writeGroup();
    return this.takeOutput();
  }

  finish(cursor: string | undefined): Uint8Array {
    this.writeGroup();
    if (cursor !== undefined) this.writer.kvMetadata = [{ key: 'cursor', value: cursor }];
    // The writer gives a promise only if its output does, and a `ByteWriter` never does.
    void this.writer.finish();
    return this.takeOutput();
  }

  private writeGroup(): void {
    if (this.pendingRows === 0) return;
    void this.writer.write({
      // Each group's statistics stay in memory until the footer is written. Rows are ordered only by time, so only
      // times get them.
      columnData: this.columns.map(({ name, type, values }) => ({
        name,
        data: values.splice(0),
        statistics: type.type === 'time',
        offsetIndex: false,
      })),
      rowGroupSize: this.pendingRows,
    });
    this.pendingRows = 0;
    this.writtenAt = performance.now();
  }

  private takeOutput(): Uint8Array {
    const bytes = this.output.getBytes().slice();
    // This resets only the buffer. The writer's `offset` goes on counting the whole file.
    this.output.index = 0;
    return bytes;
  }
}
