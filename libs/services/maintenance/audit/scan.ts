import type { AnyCollection, Collection, DocumentStore, StoredDocument } from '@gaigel/store';
import { differingFields } from './differing-fields';

export const PAGE_SIZE = 250;

export interface ScannedPage {
  documents: number;
  /** The ids under which the two stores differ. */
  unequal: string[];
}

/** Yields pages of the documents with ids above `after` and up to `last`. */
export async function* pagesOf<Document extends StoredDocument>(
  store: DocumentStore,
  collection: Collection<Document>,
  after?: string,
  last?: string,
): AsyncGenerator<Document[]> {
  for (;;) {
    const where = { _id: after === undefined ? { gte: '', lte: last } : { gt: after, lte: last } };
    const page = await store.find(collection, {
      where,
      sort: { field: '_id', direction: 'asc' },
      limit: PAGE_SIZE,
    });
    if (page.length > 0) yield page;
    if (page.length < PAGE_SIZE) return;
    after = page.at(-1)!._id;
  }
}

/** Walks through a collection in both stores, range by range, with two pages in memory. */
export async function* scan(
  stored: DocumentStore,
  replayed: DocumentStore,
  collection: AnyCollection,
): AsyncGenerator<ScannedPage> {
  let after: string | undefined;
  for await (const page of pagesOf(stored, collection)) {
    const unmatched = new Map(page.map((document) => [document._id, document]));
    const last = page.at(-1)!._id;
    for await (const expected of pagesOf(replayed, collection, after, last)) {
      const unequal = expected.filter(
        (document) => differingFields(document, unmatched.get(document._id)).length > 0,
      );
      for (const { _id } of expected) unmatched.delete(_id);
      yield { documents: expected.length, unequal: unequal.map(({ _id }) => _id) };
    }
    yield { documents: unmatched.size, unequal: [...unmatched.keys()] };
    after = last;
  }
  for await (const missing of pagesOf(replayed, collection, after)) {
    yield { documents: missing.length, unequal: missing.map(({ _id }) => _id) };
  }
}

/** Finds ids that are not text, which somebody else may have put into MongoDB. They sort before or after all text. */
export async function nonTextIds(store: DocumentStore, collection: AnyCollection): Promise<string[]> {
  const ids = new Set<string>();
  for (const direction of ['asc', 'desc'] as const) {
    const page = await store.find(collection, { sort: { field: '_id', direction }, limit: PAGE_SIZE });
    for (const { _id } of page) if (typeof _id !== 'string') ids.add(JSON.stringify(_id));
  }
  return [...ids];
}
