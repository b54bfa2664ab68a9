import type { Remover, SeatKind } from '@gaigel/imports';
import type { Collection, Index } from '@gaigel/store';
import type { ReadModel } from '../common/read-model';
import { type ImportEntry, sharesOf } from './shares';

const IMPORTS_PER_REWRITE = 500;

/** Under the hand's id. It outlasts the hand's removal, so that the hand stays out. */
export interface ImportDocument {
  _id: string;
  /** As the hand's. Both are missing until its first import has been read. */
  arrival?: string;
  sortKey?: string;
  /** A removed hand has none of the fields below. */
  removedBy?: Remover;
  /** What the record said of its seats. */
  seats?: SeatKind[];
  /** In the order of their numbers. */
  entries?: ImportEntry[];
  /** All whom the entries name. */
  playerIds?: string[];
  /** Those of them who have not withdrawn. */
  importerIds?: string[];
}

export const IMPORT_INDEXES = {
  importer: { fields: ['importerIds', 'sortKey'], arrayField: 'importerIds' },
  player: { fields: ['playerIds'], arrayField: 'playerIds' },
  arrival: { fields: ['arrival'] },
} satisfies Record<string, Index>;

/** Private, since an imported hand does not say who brought it. */
export const IMPORTS: Collection<ImportDocument> = {
  name: 'imports',
  scope: 'private',
  indexes: Object.values(IMPORT_INDEXES),
};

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
  collections: [IMPORTS],

  async forget(store, playerId) {
    const where = { playerIds: { contains: playerId } };
    return (await store.find(IMPORTS, { where, limit: IMPORTS_PER_REWRITE })).map((found) => {
      const entries = found.entries!.map((each) => (each.playerId === playerId ? withoutPlayer(each) : each));
      return { kind: 'put', collection: IMPORTS, document: withEntries(found, entries) };
    });
  },
};
