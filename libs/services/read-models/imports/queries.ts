import type { Remover, SeatKind } from '@gaigel/imports';
import type { DocumentStore } from '@gaigel/store';
import { fromCursor, toCursor } from '../hands/cursor';
import { HANDS, toArchivedHand } from '../hands/documents';
import { waitUntil } from '../hands/queries';
import type { HandPage } from '../hands/search';
import { IMPORT_INDEXES, type ImportDocument, IMPORTS } from './documents';
import { type ImportEntry, sharesOf, withoutGaps } from './shares';

/**
 * The number of the import or amendment to wait for, for each hand. Only the hand's removal ends a wait for
 * `Infinity`.
 */
export type AwaitedEntries = [handId: string, number: number][];

export interface ImportState {
  removedBy: Remover | null;
  /** The imports and claims that stand, oldest first. */
  shares: ImportEntry[];
  /** The kind of player at each seat. The list is empty if the first import did not say. */
  seats: SeatKind[];
  /** All players who have imported or claimed the hand, including those who have withdrawn. */
  playerIds: string[];
  /** The number that the next amendment takes. It is 0 until the first import has been read. */
  nextNumber: number;
}

export async function readImports(store: DocumentStore, ids: string[]): Promise<ImportDocument[]> {
  return ids.length > 0 ? store.find(IMPORTS, { where: { _id: { in: ids } } }) : [];
}

export async function findImports(store: DocumentStore, ids: string[]): Promise<Map<string, ImportState>> {
  return new Map(
    (await readImports(store, ids)).map(
      ({ _id, entries = [], seats = [], playerIds = [], removedBy = null }) => [
        _id,
        { removedBy, shares: sharesOf(entries), seats, playerIds, nextNumber: withoutGaps(entries).length },
      ],
    ),
  );
}

export async function findHandsImportedBy(
  store: DocumentStore,
  importerId: string,
  { first, after }: { first: number; after?: string },
): Promise<HandPage> {
  const found = await store.find(IMPORTS, {
    where: {
      importerIds: { contains: importerId },
      sortKey: { lt: after === undefined ? undefined : fromCursor(after) },
    },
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
  awaited: AwaitedEntries,
  timeoutMs: number,
): Promise<boolean> {
  return waitUntil(async () => {
    const found = await findImports(
      store,
      awaited.map(([id]) => id),
    );
    return awaited.every(([id, number]) => {
      const state = found.get(id);
      return state !== undefined && (state.removedBy !== null || state.nextNumber > number);
    });
  }, timeoutMs);
}
