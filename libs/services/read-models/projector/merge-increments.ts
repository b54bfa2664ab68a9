import type { Amounts, AnyCollection, Change } from '@gaigel/store';

/**
 * Merges the increments of each document into one, after all other changes. An update costs the database as much as
 * many inserts.
 */
export function mergeIncrements(changes: Change[]): Change[] {
  const parts = new Map<AnyCollection, Map<string, Amounts[]>>();
  for (const change of changes) {
    if (change.kind !== 'increment') continue;
    const { collection, id, amounts } = change;
    const byId = parts.get(collection) ?? parts.set(collection, new Map()).get(collection)!;
    (byId.get(id) ?? byId.set(id, []).get(id)!).push(amounts);
  }
  const merged = [...parts].flatMap(([collection, byId]) =>
    [...byId].map(([id, all]): Change => {
      return { kind: 'increment', collection, id, amounts: all.length === 1 ? all[0]! : all.reduce(add, {}) };
    }),
  );
  return [...changes.filter(({ kind }) => kind !== 'increment'), ...merged];
}

/** The sum shares no object with the amounts, since one tally stands in many of them. */
function add(sum: Amounts, amounts: Amounts): Amounts {
  for (const key in amounts) {
    const amount = amounts[key]!;
    if (typeof amount === 'number') sum[key] = ((sum[key] as number | undefined) ?? 0) + amount;
    else add((sum[key] ??= {}) as Amounts, amount);
  }
  return sum;
}
