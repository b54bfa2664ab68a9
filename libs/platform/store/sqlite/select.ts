import type { Database } from '@gaigel/sqlite';
import type { AnyCollection, Index, Query, QueryPlan, Scalar } from '../document-store';
import { checkedPath, type Comparison, comparisonsOf } from '../filter';
import { indexLabel, jsonPath, PARAMETER, sqlName, toJson } from './sql';
import { documentWith, isPlain, keyOf, type Table, valueIn, wholeDocument } from './table';
import { IN_TIME } from './timed-reads';

export interface Select {
  sql: string;
  parameters: string[];
}

const OPERATORS = { eq: '=', contains: '=', gt: '>', gte: '>=', lt: '<', lte: '<=' } as const;

export function select(column: 'id' | 'document', table: Table, query: Query): Select {
  // The plain fields are tested first, so that most rows that do not match are never decompressed.
  const comparisons = comparisonsOf(query.where ?? {}).sort(
    (a, b) => Number(isPlain(table, b.path)) - Number(isPlain(table, a.path)),
  );
  const index = indexFor(table, query);
  const side = index?.arrayField === undefined ? undefined : index;
  const valueOf = (path: string): string =>
    side?.fields.includes(path) ? `side."${path}"` : valueIn(table, path, 'stored');

  const conditions = comparisons.map((comparison) => {
    const document = documentWith(table, comparison.path, 'stored');
    return comparison.operator === 'contains' && comparison.path !== side?.arrayField
      ? scanArray(document, comparison)
      : `${valueOf(comparison.path)} ${test(comparison)} AND ${sameType(document, comparison)}`;
  });
  if (query.timeoutMs !== undefined) conditions.unshift(`${IN_TIME}()`);
  const parameters = comparisons.map(({ value }) => toJson(value));

  const whole = column === 'id' ? 'stored.id' : wholeDocument(table, 'stored');
  const result = query.fields ? projection(table, query.fields) : whole;
  // CROSS JOIN keeps the side table in the outer loop, where its index gives the order.
  let sql = side
    ? `SELECT ${result} FROM ${sqlName(table, indexLabel(side))} AS side
       CROSS JOIN ${sqlName(table)} AS stored ON stored.${keyOf(table)} = side."document id"`
    : `SELECT ${result} FROM ${sqlName(table)} AS stored`;
  if (index && !side) sql += ` INDEXED BY ${sqlName(table, indexLabel(index))}`;
  if (conditions.length > 0) sql += ` WHERE ${conditions.join(' AND ')}`;
  if (query.sort) {
    sql += ` ORDER BY ${valueOf(query.sort.field)} ${query.sort.direction === 'desc' ? 'DESC' : 'ASC'}`;
  }
  if (query.limit !== undefined) {
    sql += ` LIMIT ${PARAMETER}`;
    parameters.push(toJson(query.limit));
  }
  return { sql, parameters };
}

/** `->` gives JSON text, or NULL for a field that is missing, which is then left out. */
function projection(table: Table, fields: string[]): string {
  const members = fields.map(
    (field) =>
      `coalesce(',"${checkedPath(field)}":' || (${documentWith(table, field, 'stored')} -> ${jsonPath(field)}), '')`,
  );
  return [`'{"_id":' || json_quote(stored.id)`, ...members, `'}'`].join(' || ');
}

function indexFor(collection: AnyCollection, { index, where = {}, sort }: Query): Index | undefined {
  return index ?? bestArrayIndex(collection, comparisonsOf(where), sort?.field);
}

/**
 * Chooses among the side tables that can answer a `contains`: the one with the most leading fields that the query
 * uses.
 */
function bestArrayIndex(
  { indexes }: AnyCollection,
  comparisons: Comparison[],
  sortField: string | undefined,
): Index | undefined {
  const used = new Set([sortField, ...comparisons.map(({ path }) => path)]);
  const usedFields = ({ fields }: Index): number => [...fields, ''].findIndex((field) => !used.has(field));
  return indexes
    .filter((index) =>
      comparisons.some(({ operator, path }) => operator === 'contains' && path === index.arrayField),
    )
    .sort((a, b) => usedFields(b) - usedFields(a))[0];
}

function test({ operator }: Comparison): string {
  return operator === 'in' ? 'IN (SELECT value FROM json_each(?))' : `${OPERATORS[operator]} ${PARAMETER}`;
}

function scanArray(document: string, comparison: Comparison): string {
  return `${sameType(document, comparison)} AND EXISTS (
    SELECT 1 FROM json_each(${document}, ${jsonPath(comparison.path)}) WHERE value ${test(comparison)})`;
}

/** Checks the stored value's type. SQLite alone would take `true` for 1, and any text for greater than any number. */
function sameType(document: string, { path, operator, value }: Comparison): string {
  const types = operator === 'contains' ? [`'array'`] : new Set([value].flat().map(jsonTypes));
  if (path === '_id') return [...types].includes(`'text'`) ? 'TRUE' : 'FALSE';
  return `json_type(${document}, ${jsonPath(path)}) IN (${[...types].join(', ')})`;
}

function jsonTypes(value: Scalar): string {
  if (typeof value === 'string') return `'text'`;
  return typeof value === 'number' ? `'integer', 'real'` : `'true', 'false'`;
}

export function planOf(database: Database, table: Table, query: Query): QueryPlan {
  const { sql, parameters } = select('document', table, query);
  const steps = database
    .prepare<string[], { detail: string }>(`EXPLAIN QUERY PLAN ${sql}`)
    .all(...parameters)
    .map(({ detail }) => detail);
  const outerLoop = steps.find((step) => /^(SCAN|SEARCH) (side|stored)\b/.test(step)) ?? '';
  const label = /USING (?:COVERING )?INDEX (?:private:)?\w+:(.+?)(?::by value)?(?: \(|$)/.exec(
    outerLoop,
  )?.[1];
  const { fields } =
    (outerLoop.startsWith('SEARCH side USING PRIMARY KEY')
      ? indexFor(table, query)
      : table.indexes.find((index) => indexLabel(index) === label)) ?? {};
  return {
    index: fields ?? (outerLoop.includes('sqlite_autoindex') ? ['_id'] : null),
    sorts: steps.some((step) => step.includes('TEMP B-TREE')),
  };
}
