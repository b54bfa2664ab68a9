import { isInSight } from '@gaigel/clubs';
import { revoked } from '@gaigel/players';
import { Refusal } from '@gaigel/refusal';
import type { Change, Collection, DocumentStore } from '@gaigel/store';
import DataLoader from 'dataloader';
import type { AccessLog } from './access-log';
import { accountCollection, unlessErased } from './account';
import { headCollection } from './clubs/documents';
import { TextWiper } from './text-wiper';

/** Texts of these kinds belong to a club. They outlast the account of the organiser who typed them. */
export const CLUB_KINDS = ['clubName', 'seasonName', 'memberName'] as const;
export type ClubTextKind = (typeof CLUB_KINDS)[number];

/** Other players see texts of these kinds, so a moderator can remove them. */
const SHOWN_KINDS = [
  'tableName',
  'chatLine',
  'tournamentName',
  'correctionReason',
  'entrantName',
  ...CLUB_KINDS,
] as const;
/**
 * The kinds that a player's own data lists. The copy of a reported name is left out, since its time would
 * reveal the reporter.
 */
const LISTED_KINDS = [...SHOWN_KINDS, 'reportComment', 'moderationReason', 'formerName'] as const;

const KINDS = [...LISTED_KINDS, 'reportedName'] as const;
const PERSONAL_KINDS = KINDS.filter((kind) => !CLUB_KINDS.some((each) => each === kind));

export interface StoredText {
  kind: (typeof KINDS)[number];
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
  /** The account whose owner the text names. The text is erased with that account too. */
  subjectId?: string;
  /** The club to which the text belongs. */
  clubId?: string;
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

type Typed = Pick<TextDocument, 'authorId' | 'subjectId' | 'kind' | 'text'> & {
  /** The club in whose evening the text was typed. */
  clubId?: string | null;
};

const SORT_KEY = /^\d{13}-\w+$/;

export const textCollection: Collection<TextDocument> = {
  name: 'texts',
  scope: 'private',
  indexes: [
    { fields: ['authorId', 'sortKey'] },
    { fields: ['retentionKey'] },
    { fields: ['subjectId'] },
    { fields: ['clubId'] },
  ],
};

export function isShownKind(kind: StoredText['kind']): boolean {
  return SHOWN_KINDS.some((shown) => shown === kind);
}

export function removeTextsOf(playerId: string): Change[] {
  return [
    {
      kind: 'remove',
      collection: textCollection,
      where: { authorId: playerId, kind: { in: PERSONAL_KINDS } },
    },
    { kind: 'remove', collection: textCollection, where: { subjectId: playerId } },
  ];
}

export function documentOf(ref: string, { clubId, ...typed }: Typed): TextDocument {
  const now = new Date();
  const sortKey = `${now.getTime()}-${ref}`;
  const document: TextDocument = { _id: ref, ...typed, at: now.toISOString(), sortKey };
  if (clubId) document.clubId = clubId;
  if (typed.kind === 'chatLine') document.retentionKey = sortKey;
  return document;
}

/** Stores the texts that people type. The log can never be erased, so it holds only references to them. */
export class Texts {
  private readonly loader = new DataLoader((refs: readonly string[]) => this.findMany(refs), {
    cache: false,
  });
  private readonly clubsInSight = new DataLoader((ids: readonly string[]) => this.areInSight(ids), {
    cache: false,
  });
  private readonly wiper = new TextWiper(() => this.store.purge([textCollection]));

  constructor(
    private readonly store: DocumentStore,
    private readonly accessLog: Pick<AccessLog, 'of'>,
  ) {}

  /**
   * Returns the text as players may see it: null once it is deleted or removed, and while its author is banned. A
   * club's text is hidden only while all the club's organisers are.
   */
  async find(ref: string): Promise<string | null> {
    const found = await this.inspect(ref);
    if (found === null || found.isRemoved) return null;
    const { clubId, authorId, text } = found;
    return (clubId === undefined ? this.isActive(authorId) : await this.clubsInSight.load(clubId))
      ? text
      : null;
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
  keep(ref: string, typed: Omit<Typed, 'subjectId'>): Promise<'new' | 'same' | 'taken'> {
    return this.keepAll(typed, new Map([[ref, typed.text]]));
  }

  /** Works like `keep`, and stores either all of the texts or none. */
  async keepAll(
    { authorId, kind, clubId }: Pick<Typed, 'authorId' | 'kind' | 'clubId'>,
    textsByRef: Map<string, string>,
  ): Promise<'new' | 'same' | 'taken'> {
    const refs = [...textsByRef.keys()];
    const owned = await this.ownership({ kind, clubId });
    const outcome = await this.store.commit(
      [...textsByRef].map(([ref, text]): Change => {
        const document = documentOf(ref, { authorId, ...owned, text });
        return { kind: 'insert', collection: textCollection, document };
      }),
    );
    await this.discardIfErased(authorId, refs);
    if (outcome === 'applied') return 'new';
    const kept = await this.findMany(refs);
    return kept.every((found, index) => found?.text === textsByRef.get(refs[index]!)) ? 'same' : 'taken';
  }

  /** Replaces a text, or types it anew after it was discarded. It returns false for one that a moderator took down. */
  async rewrite(ref: string, typed: Typed): Promise<boolean> {
    const owned = await this.ownership(typed);
    for (let outcome; outcome !== 'applied';) {
      const before = await this.inspect(ref);
      if (before?.isRemoved) return false;
      const document = documentOf(ref, {
        ...typed,
        ...owned,
        subjectId: typed.subjectId ?? before?.subjectId,
      });
      outcome = await this.store.commit([
        before
          ? { kind: 'replace', collection: textCollection, document, expect: { sortKey: before.sortKey } }
          : { kind: 'insert', collection: textCollection, document },
      ]);
    }
    await this.discardIfErased(typed.authorId, [ref]);
    return true;
  }

  /** Says whose name a text is, or with null that it is nobody's. It does nothing to a text that is gone. */
  async setSubject(ref: string, playerId: string | null): Promise<void> {
    for (let before; (before = await this.inspect(ref)) && (before.subjectId ?? null) !== playerId;) {
      const document: TextDocument = { ...before, subjectId: playerId ?? undefined };
      const expect = { sortKey: before.sortKey };
      await this.store.commit([{ kind: 'replace', collection: textCollection, document, expect }]);
    }
    if (playerId !== null) await this.discardIfErased(playerId, [ref]);
  }

  /** Deletes a text on request. One that a moderator took down stays, since it is hidden already and is evidence. */
  async erase(ref: string): Promise<void> {
    if (!(await this.inspect(ref))?.isRemoved) await this.discard(ref);
    await this.wipe();
  }

  /** Wipes what is left of deleted texts from the database's files, at once or shortly. */
  wipe(): Promise<void> {
    return this.wiper.request();
  }

  async discard(...refs: string[]): Promise<void> {
    await this.store.commit([{ kind: 'remove', collection: textCollection, where: { _id: { in: refs } } }]);
  }

  /** Call this after the write, so that an erasure either finds the texts or is seen here. */
  private async discardIfErased(playerId: string, refs: string[]): Promise<void> {
    if (unlessErased(await this.store.get(accountCollection, playerId))) return;
    await this.discard(...refs);
    await this.store.purge([textCollection]);
    throw revoked();
  }

  /** A name that is entered in a club's evening belongs to the club, like those on its roster. */
  private async ownership({
    kind,
    clubId,
  }: Pick<Typed, 'kind' | 'clubId'>): Promise<Pick<Typed, 'kind' | 'clubId'>> {
    const isClubs = kind === 'entrantName' && clubId && (await this.store.get(headCollection, clubId));
    return isClubs ? { kind: 'memberName', clubId } : { kind, clubId: null };
  }

  private readonly isActive = (playerId: string): boolean => this.accessLog.of(playerId).status === 'active';

  private async areInSight(clubIds: readonly string[]): Promise<boolean[]> {
    const found = await this.store.find(headCollection, { where: { _id: { in: [...new Set(clubIds)] } } });
    const inSight = new Set(found.filter(({ head }) => isInSight(head, this.isActive)).map(({ _id }) => _id));
    return clubIds.map((id) => inSight.has(id));
  }

  private async findMany(refs: readonly string[]): Promise<(TextDocument | null)[]> {
    const found = await this.store.find(textCollection, { where: { _id: { in: [...new Set(refs)] } } });
    const byRef = new Map(found.map((document) => [document._id, document]));
    return refs.map((ref) => byRef.get(ref) ?? null);
  }
}
