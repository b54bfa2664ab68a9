import type { Remover } from '@gaigel/hand-import';
import type { DocumentStore } from '@gaigel/store';
import { fromCursor, toCursor } from '../hands/cursor';
import { HANDS, toArchivedHand } from '../hands/documents';
import { waitUntil } from '../hands/queries';
import type { HandPage } from '../hands/search';
import { IMPORT_INDEXES, type ImportDocument, IMPORTS } from './documents';

export interface ImportState {
  importerId: string | null;
  removedBy: Remover | null;
}

export async function readImports(store: DocumentStore, ids: string[]): Promise<ImportDocument[]> {
  return ids.length > 0 ? store.find(IMPORTS, { where: { _id: { in: ids } } }) : [];
}

export async function findImports(store: DocumentStore, ids: string[]): Promise<Map<string, ImportState>> {
  return new Map(
    (await readImports(store, ids)).map(({ _id, importerId = null, removedBy = null }) => [
      _id,
      { importerId, removedBy },
    ]),
  );
}

export async function findHandsImportedBy(
  store: DocumentStore,
  importerId: string,
  { first, after }: { first: number; after?: string },
): Promise<HandPage> {
  const found = await store.find(IMPORTS, {
    where: { importerId, sortKey: { lt: after === undefined ? undefined : fromCursor(after) } },
    index: IMPORT_INDEXES.importer,
    sort: { field: 'sortKey', direction: 'desc' },
    limit: first + 1,
  });
  const ids = found.slice(0, first).map(({ _id }) => _id);
  const hands = await store.find(HANDS, { where: { _id: { in: ids } } });
  return {
    edges: hands
      .sort((a, b) => (a.sortKey < b.sortKey ? 1 : -1))
      .map((hand) => ({ cursor: toCursor(hand.sortKey), node: toArchivedHand(hand) })),
    hasNextPage: found.length > first,
  };
}

export function waitForImports(
  store: DocumentStore,
  ids: string[],
  until: 'known' | 'removed',
  timeoutMs: number,
): Promise<boolean> {
  return waitUntil(async () => {
    const found = await findImports(store, ids);
    return ids.every((id) => (until === 'known' ? found.has(id) : found.get(id)?.removedBy));
  }, timeoutMs);
}
