import { once } from 'node:events';
import { AccessLog, accountCollection, playerKind } from '@gaigel/accounts';
import type { EventLog } from '@gaigel/event-log';
import { ERASED_PLAYERS } from '@gaigel/read-models';
import type { Collection, DocumentStore, StoredDocument } from '@gaigel/store';
import { LiveNode } from '@gaigel/streams';
import { UPCASTERS } from '@gaigel/upcasters';
import { SILENT } from './binding';

const DOCUMENTS_PER_READ = 500;
/** An erased account's token generation was deleted with it. No token has a generation as high as this one. */
const ERASED_GENERATION = 2 ** 31 - 1;

async function* pagesOf<Document extends StoredDocument>(
  store: DocumentStore,
  collection: Collection<Document>,
): AsyncGenerator<Document[]> {
  const query = { sort: { field: '_id', direction: 'asc' }, limit: DOCUMENTS_PER_READ } as const;
  for (let after = ''; ;) {
    const page = await store.find(collection, { ...query, where: { _id: { gt: after } } });
    if (page.length === 0) return;
    yield page;
    after = page.at(-1)!._id;
  }
}

/**
 * Writes every ban, sign-out and erasure to the log again. Tokens are checked against the log, which may have lost
 * them.
 */
export async function republishRevocations(
  { log, store }: { log: EventLog; store: DocumentStore },
  signal: AbortSignal,
): Promise<void> {
  await store.prepare([accountCollection, ERASED_PLAYERS]);
  const node = await LiveNode.start({
    log,
    store,
    logger: SILENT,
    upcasters: UPCASTERS,
    kinds: [playerKind],
  });
  try {
    if (!node.isReady)
      await once(node.readiness, 'caughtUp', { signal }).catch(() => signal.throwIfAborted());
    const accessLog = new AccessLog(node);
    for await (const accounts of pagesOf(store, accountCollection)) {
      signal.throwIfAborted();
      const ahead = accounts.filter(({ _id, generation }) => generation > accessLog.of(_id).generation);
      await Promise.all(ahead.map((account) => accessLog.publish(account._id, account)));
    }
    for await (const erased of pagesOf(store, ERASED_PLAYERS)) {
      signal.throwIfAborted();
      const unknown = erased.filter(({ _id }) => accessLog.of(_id).status !== 'erased');
      await Promise.all(
        unknown.map(({ _id }) => accessLog.publish(_id, { generation: ERASED_GENERATION, status: 'erased' })),
      );
    }
  } finally {
    await node.stop();
  }
}
