import { looksOf, searchKeysOf } from '@gaigel/players';
import type { Collection, DocumentStore, StoredDocument } from '@gaigel/store';

/**
 * The format of what cannot be derived from the log: accounts, typed text, keys and reviews. A release that reshapes
 * any of them raises this and `BACKUP_FORMAT`, and adds its step below.
 */
export const PRIVATE_FORMAT = 2;

export const FORMATS: Collection<{ _id: 'private'; format: number }> = {
  name: 'formats',
  scope: 'private',
  indexes: [],
};

/** Migrates an older store, marks it, and refuses one that a later release has migrated. */
export async function checkPrivateFormat(store: DocumentStore): Promise<void> {
  await store.prepare([FORMATS]);
  const mark = await store.get(FORMATS, 'private');
  if (!mark || mark.format < PRIVATE_FORMAT) {
    await upcastStore(store);
    const document = { _id: 'private', format: PRIVATE_FORMAT };
    await store.commit([{ kind: 'put', collection: FORMATS, document }]);
  } else if (mark.format > PRIVATE_FORMAT) {
    throw new Error(`The database has format ${mark.format}, which only a later release can open.`);
  }
}

const ACCOUNTS_PER_BATCH = 500;

/** The fields of an account that the migration needs. An erased account has neither name nor login. */
interface StoredAccount extends StoredDocument {
  revision: number;
  name?: string;
  login?: { looks?: unknown; searchKeys?: unknown };
}

const ACCOUNTS: Collection<StoredAccount> = { name: 'players', scope: 'private', indexes: [] };

/** Brings a private document of format 1 to format 2. Any other comes back as it is. */
export function upcastPrivateDocument(collection: string, document: StoredDocument): StoredDocument {
  return collection === ACCOUNTS.name ? upcastAccount(document as StoredAccount) : document;
}

/**
 * Format 1 had no search keys, and allowed names that look alike. Such accounts are exempt from the unique indexes,
 * so all keep their names.
 */
function upcastAccount(account: StoredAccount): StoredAccount {
  const { _id, name, login } = account;
  if (name === undefined || login === undefined || login.searchKeys !== undefined) return account;
  const looks = login.looks ?? { ...looksOf(name), exemption: _id };
  return { ...account, login: { ...login, looks, searchKeys: searchKeysOf(name) } };
}

/** Migrates all accounts. It is safe to repeat after a crash, and to run on several nodes at once. */
async function upcastStore(store: DocumentStore): Promise<void> {
  await store.prepare([ACCOUNTS]);
  for (let lastId = ''; ;) {
    const accounts = await store.find(ACCOUNTS, {
      where: { _id: { gt: lastId } },
      sort: { field: '_id', direction: 'asc' },
      limit: ACCOUNTS_PER_BATCH,
    });
    if (accounts.length === 0) return;
    const changes = accounts.flatMap((account) => {
      const document = upcastAccount(account);
      const expect = { revision: account.revision };
      return document === account ? [] : { kind: 'replace' as const, collection: ACCOUNTS, document, expect };
    });
    // After a conflict the same batch is read again.
    if (changes.length === 0 || (await store.commit(changes)) === 'applied') lastId = accounts.at(-1)!._id;
  }
}
