import type { DocumentStore } from '@gaigel/store';
import { type Arrived, batchesInArrivalOrder, EXPORT_BATCH_SIZE, type Source } from './arrival-order';
import type { Bookmark, Marked } from './bookmark';
import { readRevisions } from '../revisions/revisions';

interface Exported {
  record: { playerIds: (string | null)[]; cursor: string };
}

/** A hand or match that an earlier export may have had, and that a full one no longer has. */
export interface Removal extends Exported {
  removedId: string;
}

/** Where an export finds its hands or matches. */
export interface ExportSource<Document, Item, Found = Document> extends Source<Document, Found> {
  /** What the archive has, or once had, at these places. */
  findAt(arrivals: string[]): Promise<Marked[]>;
  /** The items of these documents by id, still without cursors. One that has just been removed is missing. */
  itemsOf(documents: Document[]): Promise<Map<string, Item>>;
}

export interface RevisedSource<Document, Item> extends ExportSource<Document, Item> {
  /** Those of these ids that belong in the export. */
  findFitting(ids: string[]): Promise<Document[]>;
  /** Of these ids, which do not belong in the export, those that may once have. */
  findDropped(ids: string[]): Promise<Marked[]>;
}

/** Yields what has arrived after the cursor, or everything. */
export async function* newItems<
  Document extends Arrived & Marked,
  Item extends Exported,
  Found extends Marked,
>(
  source: ExportSource<Document, Item, Found>,
  bookmark: Bookmark,
  after?: string,
): AsyncGenerator<Item[], void> {
  if (after !== undefined) await bookmark.moveToCursor(after, (arrivals) => source.findAt(arrivals));
  for await (const documents of batchesInArrivalOrder(source, bookmark)) {
    const items = await source.itemsOf(documents);
    yield documents.flatMap((document) => {
      const item = items.get(document._id);
      if (!item) return [];
      bookmark.moveTo(document);
      item.record.cursor = bookmark.toCursor();
      return [item];
    });
  }
}

/**
 * Yields what has changed behind the cursor, and then what is new, each item once. The bookmark's counter was read
 * before any document, so whatever changes during the export comes again in the next one.
 */
export async function* changedItems<Document extends Arrived & Marked, Item extends Exported>(
  store: DocumentStore,
  source: RevisedSource<Document, Item>,
  bookmark: Bookmark,
  after?: string,
): AsyncGenerator<(Item | Removal)[], void> {
  const last = bookmark.revision;
  if (after !== undefined) await bookmark.moveToCursor(after, (arrivals) => source.findAt(arrivals));
  while (bookmark.revision < last) {
    const numbers = { gt: bookmark.revision, lte: last };
    const revisions = await readRevisions(store, bookmark.kind, numbers, EXPORT_BATCH_SIZE);
    if (revisions.length === 0) break;
    const items = await revisedItems(
      source,
      bookmark,
      revisions.map(({ itemId }) => itemId),
    );
    yield revisions.flatMap(({ itemId, number }) => {
      bookmark.revision = number;
      const item = items.get(itemId);
      if (!item) return [];
      item.record.cursor = bookmark.toCursor();
      return [item];
    });
  }
  bookmark.revision = last;
  yield* newItems(source, bookmark);
}

/** What lies ahead of the bookmark is left out, since the reader has never had it. */
async function revisedItems<Document extends Marked, Item>(
  source: RevisedSource<Document, Item>,
  bookmark: Bookmark,
  ids: string[],
): Promise<Map<string, Item | Removal>> {
  const fitting = await source.findFitting(ids);
  const dropped = await source.findDropped(ids.filter((id) => !fitting.some(({ _id }) => _id === id)));
  const items: Map<string, Item | Removal> = await source.itemsOf(
    fitting.filter((document) => bookmark.hasPassed(document)),
  );
  for (const { _id } of dropped.filter((item) => bookmark.hasPassed(item)))
    items.set(_id, { removedId: _id, record: { playerIds: [], cursor: '' } });
  return items;
}
