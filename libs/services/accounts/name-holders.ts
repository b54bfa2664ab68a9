import { LOOK_KINDS, looksOf } from '@gaigel/players';
import { Refusal } from '@gaigel/refusal';
import type { DocumentStore, Query } from '@gaigel/store';
import { type Account, accountCollection, lookIndex, type LookKind, NAME_INDEX } from './account';
import { nameKeyOf } from './names';

/** One of the accounts found can be the asking one, so reading two is enough. */
const HOLDERS_PER_READ = 2;

export function lookQuery(kind: LookKind, look: string): Query {
  return {
    // MongoDB uses a unique index only if the query has a condition on each of its fields.
    where: { [`login.looks.${kind}`]: look, 'login.looks.exemption': { gte: '' } },
    index: lookIndex(kind),
    limit: HOLDERS_PER_READ,
  };
}

/**
 * Refuses a name that could pass for another registered player's. A look that the account had under its
 * former name stays allowed, unless the account is registering.
 */
export async function requireFreeName(
  store: DocumentStore,
  account: Account,
  before: Account | null,
): Promise<void> {
  const kept = before && Boolean(before.login) === Boolean(account.login) ? before.name : null;
  if (kept === account.name) return;
  const [looks, keptLooks] = [looksOf(account.name), kept === null ? null : looksOf(kept)];
  const queries = LOOK_KINDS.filter((kind) => looks[kind] !== keptLooks?.[kind]).map((kind) =>
    lookQuery(kind, looks[kind]),
  );
  queries.push({ where: { 'login.nameKey': nameKeyOf(account.name) }, index: NAME_INDEX, limit: 1 });
  const holders = await Promise.all(queries.map((query) => store.find(accountCollection, query)));
  if (holders.flat().some(({ _id }) => _id !== account._id)) throw nameTaken();
}

export function nameTaken(): Refusal {
  return new Refusal('NAME_TAKEN', 'A registered player already has this name, or one that looks like it.');
}
