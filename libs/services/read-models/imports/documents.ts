import type { Remover, SeatKind } from '@gaigel/imports';
import type { Collection, Index } from '@gaigel/store';
import type { ReadModel } from '../common/read-model';
import { type ImportEntry, sharesOf } from './shares';

const IMPORTS_PER_REWRITE = 500;

/**
 * What is known of an import, under the hand's id. It outlasts the hand's removal, so that the hand cannot come back.
 */
export interface ImportDocument {
  _id: string;
  /** `arrival` and `sortKey` are the hand's. Both are missing until its first import has been read. */
  arrival?: string;
  sortKey?: string;
  /** A removed hand has none of the fields below. */
  removedBy?: Remover;
  /** The kind of player at each seat, as the imported record gave it. */
  seats?: SeatKind[];
  /** The entries are in the order of their numbers. */
  entries?: ImportEntry[];
  /** All players whom the entries name. */
  playerIds?: string[];
  /** The players who have not withdrawn their entry. */
  importerIds?: string[];
}

export const IMPORT_INDEXES = {
  importer: { fields: ['importerIds', 'sortKey'], arrayField: 'importerIds' },
  player: { fields: ['playerIds'], arrayField: 'playerIds' },
  arrival: { fields: ['arrival'] },
} satisfies Record<string, Index>;

/** The collection is private, since an imported hand does not show who imported it. */
export const IMPORTS: Collection<ImportDocument> = {
  name: 'imports',
  scope: 'private',
  indexes: Object.values(IMPORT_INDEXES),
};

/** A claim of a seat, under its place in the log. It outlasts the hand, since an export's cursor may stand at it. */
export interface ClaimDocument {
  _id: string;
  handId: string;
  /** The number of the claim's entry. */
  number: number;
}

export const CLAIMS: Collection<ClaimDocument> = { name: 'import_claims', scope: 'private', indexes: [] };

export function withEntries(document: ImportDocument, unsorted: ImportEntry[]): ImportDocument {
  const entries = unsorted.toSorted((one, other) => one.number - other.number);
  const named = (some: ImportEntry[]): string[] => [
    ...new Set(some.flatMap(({ playerId }) => playerId ?? [])),
  ];
  return { ...document, entries, playerIds: named(entries), importerIds: named(sharesOf(entries)) };
}

export function withoutPlayer({ playerId, ...entry }: ImportEntry): ImportEntry {
  return entry;
}

export const importsModel: ReadModel = {
  collections: [IMPORTS, CLAIMS],

  async forget(store, playerId) {
    const where = { playerIds: { contains: playerId } };
    return (await store.find(IMPORTS, { where, limit: IMPORTS_PER_REWRITE })).map((found) => {
      const entries = found.entries!.map((each) => (each.playerId === playerId ? withoutPlayer(each) : each));
      return { kind: 'put', collection: IMPORTS, document: withEntries(found, entries) };
    });
  },
};
