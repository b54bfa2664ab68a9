// The projector notes here which hands and matches have changed since they were archived. What it notes depends on
// the order in which it met the partitions, so a rebuild begins a new series, and an audit does not compare it.
import { randomBytes } from 'node:crypto';
import type { Change, Collection, DocumentStore, Index } from '@gaigel/store';
import { HANDS } from '../hands/documents';
import { MATCHES } from '../matches/documents';
import { type TournamentDocument, TOURNAMENTS } from '../tournaments/documents';

export type ItemKind = 'hands' | 'matches';

export const SERIES_BYTES = 8;
const COUNTER_ID = 'counter';

/** The latest change of a hand or match. */
export interface Revision {
  _id: string;
  kind: ItemKind;
  itemId: string;
  number: number;
}

export interface RevisionCounter {
  _id: typeof COUNTER_ID;
  /** Random bytes in hex, which tell this series of numbers from that of any other projection. */
  series: string;
  last: number;
}

const REVISIONS_IN_ORDER: Index = { fields: ['kind', 'number'] };

/** The collection is private, because consecutive numbers show which hands belonged to one erased player. */
export const REVISIONS: Collection<Revision> = {
  name: 'export_revisions',
  scope: 'private',
  indexes: [REVISIONS_IN_ORDER],
};

/** The collection is public, so that the series ends when the public read models are dropped. */
const COUNTERS: Collection<RevisionCounter> = { name: 'export_series', scope: 'public', indexes: [] };

export const REVISION_COLLECTIONS = [REVISIONS, COUNTERS];

type Item = Pick<Revision, 'kind' | 'itemId'>;

/** Adds to each part the revisions of the stored hands and matches that it rewrites or removes. */
export async function* withRevisions(
  store: DocumentStore,
  parts: AsyncIterable<Change[]>,
): AsyncGenerator<Change[]> {
  for await (const changes of parts) {
    const items = changes.flatMap(itemsTouchedBy);
    yield items.length > 0 ? [...changes, ...(await revising(store, items))] : changes;
  }
}

/**
 * The revisions for a batch's own changes. A tournament's matches change with it, since their rows say how it counts
 * them. The first hand or match begins the series.
 */
export async function revisionsAfter(store: DocumentStore, changes: Change[]): Promise<Change[]> {
  const items = changes
    .flatMap((change) =>
      change.kind === 'put' && change.collection === TOURNAMENTS
        ? (change.document as TournamentDocument).rounds.flatMap(({ tables }) => tables)
        : [],
    )
    .flatMap(({ matchId }): Item[] => (matchId === null ? [] : [{ kind: 'matches', itemId: matchId }]));
  if (items.length > 0) return revising(store, items);
  if (changes.every((change) => kindOf(change) === null) || (await store.get(COUNTERS, COUNTER_ID)))
    return [];
  return revising(store, []);
}

/** Without a counter, the series is one that no projection has. */
export async function readCounter(store: DocumentStore): Promise<RevisionCounter> {
  const none: RevisionCounter = { _id: COUNTER_ID, series: '00'.repeat(SERIES_BYTES), last: 0 };
  return (await store.get(COUNTERS, COUNTER_ID)) ?? none;
}

export function readRevisions(
  store: DocumentStore,
  kind: ItemKind,
  number: { gt: number; lte: number },
  limit: number,
): Promise<Revision[]> {
  return store.find(REVISIONS, {
    where: { kind, number },
    index: REVISIONS_IN_ORDER,
    sort: { field: 'number', direction: 'asc' },
    limit,
  });
}

function kindOf({ collection }: Change): ItemKind | null {
  if (collection === HANDS) return 'hands';
  return collection === MATCHES ? 'matches' : null;
}

function itemsTouchedBy(change: Change): Item[] {
  const kind = kindOf(change);
  if (kind === null) return [];
  const itemId =
    'document' in change ? change.document._id : 'where' in change ? change.where._id : change.id;
  if (typeof itemId !== 'string') throw new TypeError('Hands and matches must be removed one by one, by id.');
  return [{ kind, itemId }];
}

async function revising(store: DocumentStore, items: Item[]): Promise<Change[]> {
  const counter: RevisionCounter = (await store.get(COUNTERS, COUNTER_ID)) ?? {
    _id: COUNTER_ID,
    series: randomBytes(SERIES_BYTES).toString('hex'),
    last: 0,
  };
  const byId = new Map(items.map((item) => [`${item.kind}/${item.itemId}`, item]));
  const revisions = [...byId].map(([_id, item]): Change => {
    const document: Revision = { _id, ...item, number: ++counter.last };
    return { kind: 'put', collection: REVISIONS, document };
  });
  return [...revisions, { kind: 'put', collection: COUNTERS, document: counter }];
}
