import type { Remover } from '@gaigel/hand-import';
import type { Collection, Index } from '@gaigel/store';
import type { ReadModel } from '../read-model';

const IMPORTS_PER_REWRITE = 500;

/** Under the hand's id. It outlasts the hand's removal, so that the hand stays out. */
export interface ImportDocument {
  _id: string;
  /** As the hand's. Both are missing while only its removal has been read. */
  arrival?: string;
  sortKey?: string;
  /** Missing if the importer is unknown or erased, and once the hand is removed. */
  importerId?: string;
  removedBy?: Remover;
}

export const IMPORT_INDEXES = {
  importer: { fields: ['importerId', 'sortKey'] },
  arrival: { fields: ['arrival'] },
} satisfies Record<string, Index>;

/** Private, since an imported hand does not say who brought it. */
export const IMPORTS: Collection<ImportDocument> = {
  name: 'imports',
  scope: 'private',
  indexes: Object.values(IMPORT_INDEXES),
};

export const importsModel: ReadModel = {
  collections: [IMPORTS],

  async forget(store, playerId) {
    const found = await store.find(IMPORTS, { where: { importerId: playerId }, limit: IMPORTS_PER_REWRITE });
    return found.map(({ importerId, ...document }) => ({ kind: 'put', collection: IMPORTS, document }));
  },
};
