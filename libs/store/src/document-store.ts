export interface StoredDocument {
  _id: string;
}

/** Secret or personal data is kept in a second database, away from those who may query the read models. */
export type Scope = 'public' | 'private';

export interface Index {
  /** Dotted paths, all ascending; either direction can be scanned. */
  fields: string[];
  /** The one field, if any, that holds an array of scalars. */
  arrayField?: string;
  /** Documents in which one of the fields is missing or null are exempt. */
  unique?: true;
}

export interface Collection<Document extends StoredDocument> {
  name: string;
  scope: Scope;
  indexes: Index[];
  /** Never set; it carries the document type. */
  readonly document?: Document;
}

export type Scalar = string | number | boolean;

export type Condition =
  Scalar | { in: Scalar[] } | { contains: Scalar } | { gt?: Scalar; gte?: Scalar; lt?: Scalar; lte?: Scalar };

/**
 * Conditions by dotted path, all of which must hold. A value matches only values of its own type, and an
 * array is asked only with `contains`. Paths come from code, never from users.
 */
export type Filter = Record<string, Condition>;

export interface Query {
  where?: Filter;
  /** Ties come in any order, so page by a field that is unique. */
  sort?: { field: string; direction: 'asc' | 'desc' };
  limit?: number;
}

export type AnyCollection = Collection<StoredDocument>;

export type Change =
  /** Conflicts if the id, or a unique field's value, is taken. */
  | { kind: 'insert'; collection: AnyCollection; document: StoredDocument }
  /** Inserts or overwrites; conflicts only on a unique field. */
  | { kind: 'put'; collection: AnyCollection; document: StoredDocument }
  /** Compare-and-set: conflicts unless the document exists and matches `expect`. */
  | { kind: 'replace'; collection: AnyCollection; document: StoredDocument; expect: Filter }
  /** Adds to the numbers at the dotted paths, starting from zero. */
  | { kind: 'increment'; collection: AnyCollection; id: string; amounts: Record<string, number> }
  | { kind: 'remove'; collection: AnyCollection; where: Filter };

/** Every method rejects with `StoreUnavailableError`, promptly, while the database cannot be reached. */
export interface DocumentStore {
  /** Creates what is missing of the collections and their indexes. */
  prepare(collections: AnyCollection[]): Promise<void>;
  find<Document extends StoredDocument>(collection: Collection<Document>, query: Query): Promise<Document[]>;
  get<Document extends StoredDocument>(
    collection: Collection<Document>,
    id: string,
  ): Promise<Document | null>;
  /**
   * Applies all the changes in order, durably and across both scopes, or on a conflict none.
   * After a `StoreUnavailableError` it is unknown which of the two happened.
   */
  commit(changes: Change[]): Promise<'applied' | 'conflict'>;
  /** Wipes from the files what is left of these collections' former documents, as far as a client can. */
  purge(collections: AnyCollection[]): Promise<void>;
  close(): Promise<void>;
}

export class StoreUnavailableError extends Error {
  override readonly name = 'StoreUnavailableError';
}
