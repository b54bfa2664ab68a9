import type { Collection, DocumentStore } from '@gaigel/store';
import DataLoader from 'dataloader';

interface TextDocument {
  _id: string;
  authorId: string;
  kind: 'tableName' | 'chatLine';
  text: string;
  at: string;
}

export const textCollection: Collection<TextDocument> = {
  name: 'texts',
  scope: 'private',
  indexes: [{ fields: ['authorId'] }],
};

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

  /** A reference in use keeps its text: the answer says whether that is the same one. */
  async keep(
    ref: string,
    entry: Pick<TextDocument, 'authorId' | 'kind' | 'text'>,
  ): Promise<'new' | 'same' | 'taken'> {
    const document: TextDocument = { _id: ref, ...entry, at: new Date().toISOString() };
    const outcome = await this.store.commit([{ kind: 'insert', collection: textCollection, document }]);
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
