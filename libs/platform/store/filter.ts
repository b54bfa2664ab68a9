import type { Condition, Filter, Scalar } from './document-store';

const RANGE_OPERATORS = ['gt', 'gte', 'lt', 'lte'] as const;

export type Comparison =
  | { path: string; operator: 'eq' | 'contains' | (typeof RANGE_OPERATORS)[number]; value: Scalar }
  | { path: string; operator: 'in'; value: Scalar[] };

/**
 * Allows only plain words in a path, because it becomes SQL text or a MongoDB key, where other characters have a
 * meaning.
 */
export function checkedPath(path: string): string {
  if (!/^\w+(\.\w+)*$/.test(path) || path.includes('__proto__')) {
    throw new TypeError('A collection or field may be named only with letters, digits and underscores.');
  }
  return path;
}

/** Flattens a filter into comparisons, so that both databases interpret it in the same way. */
export function comparisonsOf(filter: Filter): Comparison[] {
  return Object.entries(filter).flatMap(([path, condition]) => compare(checkedPath(path), condition));
}

function compare(path: string, condition: Condition | null): Comparison[] {
  if (typeof condition !== 'object' || condition === null) {
    return [{ path, operator: 'eq', value: checkedScalar(condition) }];
  }
  if ('in' in condition) return [{ path, operator: 'in', value: condition.in.map(checkedScalar) }];
  if ('contains' in condition) {
    return [{ path, operator: 'contains', value: checkedScalar(condition.contains) }];
  }
  const operators = RANGE_OPERATORS.filter((operator) => operator in condition);
  if (operators.length === 0) throw new TypeError(`The condition on ${path} has no known operator.`);
  return operators
    .filter((operator) => condition[operator] !== undefined)
    .map((operator) => ({ path, operator, value: checkedScalar(condition[operator]) }));
}

/** A stray `undefined` or object must fail, not widen the filter. */
function checkedScalar(value: unknown): Scalar {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  throw new TypeError('A filter compares only with strings, numbers and booleans.');
}
