import { revoked } from '@gaigel/players';
import { Refusal } from '@gaigel/refusal';
import type { Change, Collection, DocumentStore } from '@gaigel/store';
import DataLoader from 'dataloader';
import type { AccessLog } from './access-log';
import { accountCollection, unlessErased } from './account';

/** Other players see texts of these kinds, so a moderator can remove them. */
const SHOWN_KINDS = ['tableName', 'chatLine', 'tournamentName', 'correctionReason'] as const;
/**
 * The kinds that a player's own data lists. The copy of a reported name is left out, since its time would
 * reveal the reporter.
 */
const LISTED_KINDS = [...SHOWN_KINDS, 'reportComment', 'moderationReason', 'formerName'] as const;

export interface StoredText {
  kind: (typeof LISTED_KINDS)[number] | 'reportedName';
  text: string;
  at: Date;
}

export interface TextPage {
  edges: { cursor: string; node: StoredText }[];
  hasNextPage: boolean;
}

export interface TextDocument extends Omit<StoredText, 'at'> {
  _id: string;
  authorId: string;
  at: string;
  /** The key joins the time in milliseconds and the reference, so it is unique and sorts in the order of writing. */
  sortKey: string;
  /** A chat line's `sortKey`, by which it is deleted in time. Lines that release 0.1.0 stored have none, and stay. */
  retentionKey?: string;
  /**
   * Whether a moderator took the text down. The document stays as evidence, and so that a retry cannot put
   * the text back.
   */
  isRemoved?: true;
}

const SORT_KEY = /^\d{13}-\w+$/;

export const textCollection: Collection<TextDocument> = {
  name: 'texts',
  scope: 'private',
  indexes: [{ fields: ['authorId', 'sortKey'] }, { fields: ['retentionKey'] }],
};

export function isShownKind(kind: StoredText['kind']): boolean {
  return SHOWN_KINDS.some((shown) => shown === kind);
}

export function removeTextsOf(authorId: string): Change {
  return { kind: 'remove', collection: textCollection, where: { authorId } };
}

/** Stores the texts that people type. The log can never be erased, so it holds only references to them. */
export class Texts {
  private readonly loader = new DataLoader((refs: readonly string[]) => this.findMany(refs), {
    cache: false,
  });

  constructor(
    private readonly store: DocumentStore,
    private readonly accessLog: Pick<AccessLog, 'of'>,
  ) {}

  /** Returns the text as players may see it: null once it is deleted or removed, and while its author is banned. */
  async find(ref: string): Promise<string | null> {
    const found = await this.inspect(ref);
    if (found === null || found.isRemoved) return null;
    return this.accessLog.of(found.authorId).status === 'active' ? found.text : null;
  }

  /** This also returns what `find` hides, so only moderators may see its result. */
  inspect(ref: string): Promise<TextDocument | null> {
    return this.loader.load(ref);
  }

  /** Hides the text from everybody but moderators. It does nothing to one that was deleted meanwhile. */
  async takeDown(text: TextDocument): Promise<void> {
    const document: TextDocument = { ...text, isRemoved: true };
    const expect = { sortKey: text.sortKey };
    await this.store.commit([{ kind: 'replace', collection: textCollection, document, expect }]);
  }

  /** Lists a player's texts, oldest first. */
  async writtenBy(authorId: string, { first, after }: { first: number; after?: string }): Promise<TextPage> {
    if (after !== undefined && !SORT_KEY.test(after)) {
      throw new Refusal('INVALID_CURSOR', 'This is not a cursor from a list of texts.');
    }
    const found = await this.store.find(textCollection, {
      where: { authorId, sortKey: { gt: after }, kind: { in: [...LISTED_KINDS] } },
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

  /**
   * Stores a text. If the reference is already in use, its text stays, and the result says whether that is
   * the same text.
   */
  async keep(
    ref: string,
    entry: Pick<TextDocument, 'authorId' | 'kind' | 'text'>,
  ): Promise<'new' | 'same' | 'taken'> {
    const now = new Date();
    const sortKey = `${now.getTime()}-${ref}`;
    const document: TextDocument = { _id: ref, ...entry, at: now.toISOString(), sortKey };
    if (entry.kind === 'chatLine') document.retentionKey = sortKey;
    const outcome = await this.store.commit([{ kind: 'insert', collection: textCollection, document }]);
    // The account is checked after the write, so that an erasure either finds this text or is seen here.
    if (!unlessErased(await this.store.get(accountCollection, entry.authorId))) {
      await this.discard(ref);
      await this.store.purge([textCollection]);
      throw revoked();
    }
    if (outcome === 'applied') return 'new';
    return (await this.inspect(ref))?.text === entry.text ? 'same' : 'taken';
  }

  async discard(ref: string): Promise<void> {
    await this.store.commit([{ kind: 'remove', collection: textCollection, where: { _id: ref } }]);
  }

  private async findMany(refs: readonly string[]): Promise<(TextDocument | null)[]> {
    const found = await this.store.find(textCollection, { where: { _id: { in: [...new Set(refs)] } } });
    const byRef = new Map(found.map((document) => [document._id, document]));
    return refs.map((ref) => byRef.get(ref) ?? null);
  }
}
