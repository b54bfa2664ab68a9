import { RULES } from '@gaigel/exports';
import { OPTION_NAMES, type PresetName, type RuleOptions } from '@gaigel/rules';
import { z } from 'zod';

type Scalar = string | number | boolean;

export type Cell = Scalar | Scalar[] | null;

/** The one declaration of a column. Its JSON, CSV and Parquet, its JSON Schema and the manual follow from it. */
export interface Column<Row> {
  /** The column's type. The schema's description is also the column's. */
  schema: z.ZodType;
  cellOf: (row: Row) => Cell;
  /** The separator between the items of a list in CSV. The default is a space. */
  joiner?: string;
}

/** A table's columns by name, in their order. */
export type Columns<Row> = Record<string, Column<Row>>;

/** One kind of rows that can be exported. An item is a hand or a match, and yields any number of rows. */
export interface Table<Item, Row> {
  columns: Columns<Row>;
  rowsOf: (item: Item) => Row[];
  /** Builds a row's line in JSON Lines, if that holds more than the columns. */
  jsonOf?: (row: Row) => object;
}

/** Returns the function that builds a row's line in JSON Lines. */
export function jsonRowOf<Row>({ columns, jsonOf }: Table<never, Row>): (row: Row) => object {
  const named = Object.entries(columns);
  return jsonOf ?? ((row) => Object.fromEntries(named.map(([name, { cellOf }]) => [name, cellOf(row)])));
}

export function column<Row, Value extends Cell>(
  schema: z.ZodType<Value>,
  cellOf: (row: Row) => NoInfer<Value>,
): Column<Row> {
  return { schema, cellOf };
}

/** Spreads a list by seat or side over the columns `name0`, `name1` and so on. Columns past the list's end are null. */
export function numbered<Row, Value extends Scalar>(
  name: string,
  count: number,
  schema: z.ZodType<Value>,
  listOf: (row: Row) => readonly (NoInfer<Value> | null)[] | undefined,
): Columns<Row> {
  const nullable = schema.nullable().describe(schema.description!);
  return Object.fromEntries(
    Array.from({ length: count }, (_, index): [string, Column<Row>] => [
      `${name}${index}`,
      { schema: nullable, cellOf: (row) => listOf(row)?.[index] ?? null },
    ]),
  );
}

export function ruleColumns<Row>(
  presetOf: (row: Row) => PresetName,
  optionsOf: (row: Row) => RuleOptions,
): Columns<Row> {
  return {
    preset: column(
      RULES.shape.preset.describe(
        'The preset that the rules started from. A column for each rule option follows.',
      ),
      presetOf,
    ),
    ...Object.fromEntries(
      OPTION_NAMES.map((name): [string, Column<Row>] => [
        name,
        { schema: RULES.shape[name], cellOf: (row) => optionsOf(row)[name] },
      ]),
    ),
  };
}

export interface ColumnType {
  type: 'text' | 'integer' | 'long integer' | 'decimal' | 'boolean' | 'time';
  isList: boolean;
  isNullable: boolean;
}

export function typeOf(schema: z.core.$ZodType): ColumnType {
  if (schema instanceof z.ZodNullable) return { ...typeOf(schema.unwrap()), isNullable: true };
  if (schema instanceof z.ZodArray) return { ...typeOf(schema.element), isList: true };
  return { type: scalarTypeOf(schema), isList: false, isNullable: false };
}

function scalarTypeOf(schema: z.core.$ZodType): ColumnType['type'] {
  const { type, format } = z.toJSONSchema(schema);
  if (type === 'string') return format === 'date-time' ? 'time' : 'text';
  if (format === 'int64') return 'long integer';
  if (type === 'boolean' || type === 'integer') return type;
  // Rule options choose only among whole numbers.
  if (type === 'number') return schema instanceof z.ZodLiteral ? 'integer' : 'decimal';
  throw new Error('A column holds texts, numbers, booleans or times.');
}
