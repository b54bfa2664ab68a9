import { revoked } from '@gaigel/player';
import { Refusal } from '@gaigel/refusal';
import type { Change, Collection, DocumentStore } from '@gaigel/store';
import DataLoader from 'dataloader';
import { accountCollection, unlessErased } from './account';

export interface StoredText {
  kind:
    'tableName' | 'chatLine' | 'tournamentName' | 'correctionReason' | 'reportComment' | 'moderationReason';
  text: string;
  at: Date;
}

export interface TextPage {
  edges: { cursor: string; node: StoredText }[];
  hasNextPage: boolean;
}

interface TextDocument extends Omit<StoredText, 'at'> {
  _id: string;
  authorId: string;
  at: string;
  /** The time in milliseconds and the reference: unique, and in order of writing. */
  sortKey: string;
}

const SORT_KEY = /^\d{13}-\w+$/;

export const textCollection: Collection<TextDocument> = {
  name: 'texts',
  scope: 'private',
  indexes: [{ fields: ['authorId', 'sortKey'] }],
};

export function removeTextsOf(authorId: string): Change {
  return { kind: 'remove', collection: textCollection, where: { authorId } };
}

/** What people type at tables. The log can never be erased, so it holds only references to these. */
export class Texts {
  private readonly loader = new DataLoader((refs: readonly string[]) => this.findMany(refs), {
    cache: false,
  });

  constructor(private readonly store: DocumentStore) {}

  /** Null once it is erased. */
  find(ref: string): Promise<string | null> {
    return this.loader.load(ref);
  }

  /** Oldest first. */
  async writtenBy(authorId: string, { first, after }: { first: number; after?: string }): Promise<TextPage> {
    if (after !== undefined && !SORT_KEY.test(after)) {
      throw new Refusal('INVALID_CURSOR', 'This is not a cursor from a list of texts.');
    }
    const found = await this.store.find(textCollection, {
      where: { authorId, sortKey: { gt: after } },
      sort: { field: 'sortKey', direction: 'asc' },
      limit: first + 1,
    });
    return {
      edges: found
        .slice(0, first)
        .map(({ sortKey, kind, text, at }) => ({ cursor: sortKey, node: { kind, text, at: new Date(at) } })),
      hasNextPage: found.length > first,
    };
  }

  /** A reference in use keeps its text: the answer says whether that is the same one. */
  async keep(
    ref: string,
    entry: Pick<TextDocument, 'authorId' | 'kind' | 'text'>,
  ): Promise<'new' | 'same' | 'taken'> {
    const now = new Date();
    const sortKey = `${now.getTime()}-${ref}`;
    const document: TextDocument = { _id: ref, ...entry, at: now.toISOString(), sortKey };
    const outcome = await this.store.commit([{ kind: 'insert', collection: textCollection, document }]);
    // Asked after the write: an erasure either finds this text, or is seen here.
    if (!unlessErased(await this.store.get(accountCollection, entry.authorId))) {
      await this.discard(ref);
      await this.store.purge([textCollection]);
      throw revoked();
    }
    if (outcome === 'applied') return 'new';
    return (await this.find(ref)) === entry.text ? 'same' : 'taken';
  }

  async discard(ref: string): Promise<void> {
    await this.store.commit([{ kind: 'remove', collection: textCollection, where: { _id: ref } }]);
  }

  private async findMany(refs: readonly string[]): Promise<(string | null)[]> {
    const found = await this.store.find(textCollection, { where: { _id: { in: [...new Set(refs)] } } });
    const byRef = new Map(found.map(({ _id, text }) => [_id, text]));
    return refs.map((ref) => byRef.get(ref) ?? null);
  }
}
