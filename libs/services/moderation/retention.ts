import { setTimeout as sleep } from 'node:timers/promises';
import { textCollection, type TextDocument } from '@gaigel/accounts';
import type { Change, DocumentStore, Query } from '@gaigel/store';
import { reportCollection } from './report';
import { DAY_MS, type Reports } from './reports';

export const CLOSED_REPORT_DAYS = 90;
export const DELETION_BATCH_SIZE = 50;
/** The pause between batches lets other work use the thread and the database. */
const PAUSE_MS = 5;

export interface ChatCounts {
  lines: number;
  /** The number of further lines, which stay because an open report needs them. */
  held: number;
}

export function expiredChatQuery(before: Date, after?: string): Query {
  return {
    where: { retentionKey: { gt: after, lt: String(before.getTime()).padStart(13, '0') } },
    sort: { field: 'retentionKey', direction: 'asc' },
    limit: DELETION_BATCH_SIZE,
  };
}

/** Deletes what is kept only for a time. It works in small batches, and any number of nodes can do so at once. */
export class Retention {
  constructor(
    private readonly store: DocumentStore,
    private readonly reports: Reports,
  ) {}

  async deleteExpiredChat(days: number, signal?: AbortSignal): Promise<ChatCounts> {
    const before = new Date(Math.max(0, Date.now() - days * DAY_MS));
    const counts = { lines: 0, held: 0 };
    const batches = this.batches((last) => expiredChatQuery(before, last?.retentionKey), signal);
    for await (const batch of batches) await this.deleteUnlessHeld(batch, counts, false);
    return counts;
  }

  /**
   * Deletes the lines that release 0.1.0 stored. They do not expire by themselves, since their authors were
   * told of no time limit.
   */
  async deleteOldChat({ isDryRun }: { isDryRun: boolean }): Promise<ChatCounts> {
    const counts = { lines: 0, held: 0 };
    // No index holds these lines. Reading every text by id keeps each query as small as its batch.
    const batches = this.batches((last) => ({
      where: { _id: { gt: last?._id } },
      sort: { field: '_id', direction: 'asc' },
      limit: DELETION_BATCH_SIZE,
    }));
    for await (const batch of batches) {
      const old = batch.filter(({ kind, retentionKey }) => kind === 'chatLine' && retentionKey === undefined);
      await this.deleteUnlessHeld(old, counts, isDryRun);
    }
    if (!isDryRun && counts.lines > 0) await this.store.purge([textCollection]);
    return counts;
  }

  /** Deletes long-closed reports, each with its comment and its copy of a name. */
  async deleteClosedReports(signal?: AbortSignal): Promise<void> {
    const where = { closedAt: { lt: new Date(Date.now() - CLOSED_REPORT_DAYS * DAY_MS).toISOString() } };
    while (!signal?.aborted) {
      const closed = await this.store.find(reportCollection, { where, limit: DELETION_BATCH_SIZE });
      if (closed.length === 0) return;
      const refs = closed
        .flatMap(({ kind, textRef, commentRef }) => [commentRef, kind === 'name' ? textRef : undefined])
        .filter((ref) => ref !== undefined);
      await this.store.commit([
        removing(refs),
        {
          kind: 'remove',
          collection: reportCollection,
          where: { _id: { in: closed.map(({ _id }) => _id) } },
        },
      ]);
      await sleep(PAUSE_MS);
    }
  }

  private async *batches(
    queryAfter: (last: TextDocument | undefined) => Query,
    signal?: AbortSignal,
  ): AsyncGenerator<TextDocument[]> {
    let last: TextDocument | undefined;
    while (!signal?.aborted) {
      const batch = await this.store.find(textCollection, queryAfter(last));
      yield batch;
      if (batch.length < DELETION_BATCH_SIZE) return;
      last = batch.at(-1);
      await sleep(PAUSE_MS);
    }
  }

  private async deleteUnlessHeld(
    lines: TextDocument[],
    counts: ChatCounts,
    isDryRun: boolean,
  ): Promise<void> {
    const refs: string[] = [];
    for (const { _id } of lines) if (!(await this.reports.holds(_id))) refs.push(_id);
    if (refs.length > 0 && !isDryRun) await this.store.commit([removing(refs)]);
    counts.lines += refs.length;
    counts.held += lines.length - refs.length;
  }
}

function removing(refs: string[]): Change {
  return { kind: 'remove', collection: textCollection, where: { _id: { in: refs } } };
}
