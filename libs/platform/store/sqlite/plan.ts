import type { Database } from 'better-sqlite3';
import type { AnyCollection, Query, QueryPlan } from '../document-store';
import { select } from './select';
import { indexLabel } from './sql';

export function planOf(database: Database, collection: AnyCollection, query: Query): QueryPlan {
  const { sql, parameters } = select('document', collection, query);
  const steps = database
    .prepare<string[], { detail: string }>(`EXPLAIN QUERY PLAN ${sql}`)
    .all(...parameters)
    .map(({ detail }) => detail);
  const outerLoop = steps.find((step) => /^(SCAN|SEARCH) (side|stored)\b/.test(step)) ?? '';
  const label = /USING (?:COVERING )?INDEX (?:private:)?\w+:(.+?)(?::by value)?(?: \(|$)/.exec(
    outerLoop,
  )?.[1];
  const fields = collection.indexes.find((index) => indexLabel(index) === label)?.fields;
  return {
    index: fields ?? (outerLoop.includes('sqlite_autoindex') ? ['_id'] : null),
    sorts: steps.some((step) => step.includes('TEMP B-TREE')),
  };
}
