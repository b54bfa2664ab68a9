import type { Change } from '@gaigel/store';

type Increment = Extract<Change, { kind: 'increment' }>;

/**
 * Merges the increments of each document into one, after all other changes. An update costs the database as much as
 * many inserts.
 */
export function mergeIncrements(changes: Change[]): Change[] {
  const merged = new Map<string, Increment>();
  for (const change of changes) {
    if (change.kind !== 'increment') continue;
    const key = `${change.collection.scope}/${change.collection.name}/${change.id}`;
    const sum = merged.get(key) ?? { ...change, amounts: {} };
    for (const path in change.amounts) sum.amounts[path] = (sum.amounts[path] ?? 0) + change.amounts[path]!;
    merged.set(key, sum);
  }
  return [...changes.filter(({ kind }) => kind !== 'increment'), ...merged.values()];
}
