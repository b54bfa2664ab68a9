import { randomUUID } from 'node:crypto';
import { cleanText, MAX_TEXT_LENGTH, type Player, type Texts } from '@gaigel/accounts';
import { invalidInput, Refusal } from '@gaigel/refusal';
import type { Change, DocumentStore } from '@gaigel/store';
import { opaqueId } from '@gaigel/streams';
import type { ModerationAction } from './moderation-log';
import { type Page, type PageRequest, pageOf, sortKeyOf } from './paging';
import { HELD_TEXTS_INDEX, type Report, reportCollection, type ReportSubject } from './report';

export const MAX_REPORTS_PER_DAY = 20;
export const DAY_MS = 86_400_000;
const CLOSING_BATCH_SIZE = 20;

const FIELD_OF_KIND = {
  name: 'playerId',
  chatLine: 'cursor',
  scorePad: 'scorePadId',
  tournament: 'tournamentId',
  club: 'clubId',
};

export interface FiledReport extends Report {
  /** This is false if the reporter had reported the same thing before. */
  isNew: boolean;
}

export interface ReportRequest {
  reporterId: string;
  comment: string | null;
}

/** Which open reports an action settles. */
export type ReportFilter =
  | { _id: string }
  | { textRef: string }
  | { scorePadId: string }
  | { subjectKey: string }
  | { playerId: string }
  | { playerId: string; kind: 'name' };

/** Files, lists and closes reports. Every method may reject with a `Refusal`. */
export class Reports {
  constructor(
    private readonly store: DocumentStore,
    private readonly texts: Texts,
  ) {}

  /** A second report of the same thing returns the first, so this is safe to repeat. */
  async file(request: ReportRequest, subject: ReportSubject, nameToCopy?: string): Promise<FiledReport> {
    const { reporterId, comment: typed } = request;
    const comment = typed?.trim() ? cleanText(typed, 'comment', MAX_TEXT_LENGTH.reportComment) : undefined;
    // A host may well report what goes on at their own table.
    if (subject.playerId === reporterId && subject.kind !== 'table') {
      throw invalidInput(
        FIELD_OF_KIND[subject.kind],
        'You cannot report yourself, or what is yours.',
        'ABOUT_YOURSELF',
      );
    }
    const _id = opaqueId('report', reporterId, subject.subjectKey);
    // Each conflict means that another report of this player was stored, so the quota ends the loop.
    for (;;) {
      const number = await this.nextNumber(reporterId);
      const earlier = await this.find(_id);
      if (earlier) return { ...earlier, isNew: false };
      if (number instanceof Refusal) throw number;

      const nameRef = await this.keepText(subject.playerId, 'reportedName', nameToCopy);
      const commentRef = await this.keepText(reporterId, 'reportComment', comment);
      const now = new Date();
      const document: Report = {
        ...{ _id, reporterId, number, commentRef },
        ...subject,
        textRef: nameRef ?? subject.textRef,
        at: now.toISOString(),
        sortKey: sortKeyOf(now, _id),
        isOpen: true,
        heldRefs: subject.contextRefs,
      };
      const outcome = await this.store.commit([{ kind: 'insert', collection: reportCollection, document }]);
      if (outcome === 'applied') return { ...document, isNew: true };
      for (const ref of [nameRef, commentRef]) if (ref !== undefined) await this.texts.discard(ref);
    }
  }

  /** The name is copied, since its owner can change it. A new name, or one taken up again, can be reported anew. */
  async fileName(request: ReportRequest, { id: playerId, name }: Player): Promise<FiledReport> {
    const [latest] = await this.store.find(reportCollection, {
      where: { reporterId: request.reporterId, playerId, kind: 'name', number: { gte: 1 } },
      sort: { field: 'number', direction: 'desc' },
      limit: 1,
    });
    const isRepeat =
      latest &&
      (latest.isOpen || latest.closedBy?.kind === 'dismissReport') &&
      (await this.texts.inspect(latest.textRef!))?.text === name;
    const subjectKey = isRepeat ? latest.subjectKey : `name ${playerId} ${latest?.number ?? 0}`;
    return this.file(request, { kind: 'name', subjectKey, playerId, contextRefs: [], memberIds: [] }, name);
  }

  find(id: string): Promise<Report | null> {
    return this.store.get(reportCollection, id);
  }

  /** Lists open reports oldest first, as moderators work through them, and closed ones newest first. */
  list(isOpen: boolean, page: PageRequest): Promise<Page<Report>> {
    return pageOf(this.store, reportCollection, { isOpen }, isOpen ? 'asc' : 'desc', page);
  }

  /** Lists the reports that a player has filed, oldest first. */
  filedBy(reporterId: string, page: PageRequest): Promise<Page<Report>> {
    return pageOf(this.store, reportCollection, { reporterId }, 'asc', page);
  }

  /** Lists the reports about a player, oldest first. */
  against(playerId: string, page: PageRequest): Promise<Page<Report>> {
    return pageOf(this.store, reportCollection, { playerId }, 'asc', page);
  }

  /** Whether an open report needs the text. */
  async holds(ref: string): Promise<boolean> {
    const where = { heldRefs: { contains: ref } };
    return (await this.store.find(reportCollection, { where, index: HELD_TEXTS_INDEX, limit: 1 })).length > 0;
  }

  async close(filter: ReportFilter, { _id: id, kind }: ModerationAction): Promise<void> {
    for (;;) {
      const open = await this.store.find(reportCollection, {
        where: { ...filter, isOpen: true },
        limit: CLOSING_BATCH_SIZE,
      });
      if (open.length === 0) return;
      const closing = {
        isOpen: false,
        heldRefs: [],
        closedAt: new Date().toISOString(),
        closedBy: { id, kind },
      };
      // On a conflict another moderator closed one of them, and the next read leaves it out.
      await this.store.commit(
        open.map((report): Change => {
          const document: Report = { ...report, ...closing };
          return { kind: 'replace', collection: reportCollection, document, expect: { isOpen: true } };
        }),
      );
    }
  }

  private async nextNumber(reporterId: string): Promise<number | Refusal> {
    const latest = await this.store.find(reportCollection, {
      // MongoDB uses a unique index only if the query has a condition on each of its fields.
      where: { reporterId, number: { gte: 1 } },
      sort: { field: 'number', direction: 'desc' },
      limit: MAX_REPORTS_PER_DAY,
    });
    const oldest = latest[MAX_REPORTS_PER_DAY - 1];
    if (oldest && Date.now() - Date.parse(oldest.at) < DAY_MS) {
      return new Refusal(
        'LIMIT_EXCEEDED',
        `A player files at most ${MAX_REPORTS_PER_DAY} reports in 24 hours.`,
        { reason: 'TOO_MANY_REPORTS' },
      );
    }
    return (latest[0]?.number ?? 0) + 1;
  }

  /** The text is stored as one of its author's, so that it is erased with their account. */
  private async keepText(
    authorId: string | undefined,
    kind: 'reportedName' | 'reportComment',
    text: string | undefined,
  ): Promise<string | undefined> {
    if (authorId === undefined || text === undefined) return undefined;
    const ref = opaqueId(kind, randomUUID());
    await this.texts.keep(ref, { authorId, kind, text });
    return ref;
  }
}
