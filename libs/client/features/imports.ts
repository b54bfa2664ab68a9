import { isFailure } from '../common/errors';
import {
  ImporterDocument,
  ImportHandsDocument,
  type ImportHandsMutation,
  MyImportedRecordsDocument,
  MyImportsDocument,
  type MyImportsQuery,
  type MyImportsQueryVariables,
  RemoveImportDocument,
  RemoveMyImportsDocument,
} from '../graphql/operations.generated';
import type { FoundRecord } from './find-records';
import type { Api } from '../transport/api';
import type { Player } from '../graphql/types';
import { allPages } from '../graphql/paging';

export type ImportOutcome = Extract<
  ImportHandsMutation['importHands'],
  { outcomes: unknown }
>['outcomes'][number];

export type LineOutcome = ImportOutcome & { line: number };

interface ImportOptions {
  /** The seat at which the caller played. */
  seat?: number;
}

type Json = Record<string, unknown>;

/** These bound one request, because the server closes the socket on a larger message. */
const REQUEST = { records: 25, bytes: 60_000 };
/** These keys make up the hand itself, so their values are never shortened. */
const ESSENTIAL_KEYS = ['format', 'rules', 'dealer', 'knock', 'deck', 'lots', 'moves'];
/** The server keeps no other value of this size, so a larger one need not be sent. */
const MAX_VALUE_BYTES = 5000;

export class Imports {
  constructor(private readonly api: Api) {}

  /** Returns one outcome per record. If an answer was lost, a hand that this call added is reported as `known`. */
  async add(records: Json[], options: ImportOptions = {}): Promise<ImportOutcome[]> {
    return (await this.api.mutate(ImportHandsDocument, { records, ...options })).outcomes;
  }

  /**
   * Imports all that `findRecords` yields, in as many requests as it takes. The outcomes keep their order.
   * Once an outcome has `retryAfterMs`, the day's quota is used up, and no later record is added.
   */
  async *addAll(found: AsyncIterable<FoundRecord>, options: ImportOptions = {}): AsyncGenerator<LineOutcome> {
    let batch: Prepared[] = [];
    for await (const each of found) {
      const next = prepare(each);
      const bytes = batch.reduce((sum, { bytes }) => sum + bytes, next.bytes);
      if (batch.length === REQUEST.records || bytes > REQUEST.bytes) {
        yield* await this.send(batch, options);
        batch = [];
      }
      batch.push(next);
    }
    yield* await this.send(batch, options);
  }

  /** Returns one page of the caller's imported hands, newest first. */
  mine(page: MyImportsQueryVariables = {}): Promise<MyImportsQuery['myImports']> {
    return this.api.query(MyImportsDocument, page);
  }

  /** Yields the record of each hand that the caller has imported, newest first. */
  records(): AsyncGenerator<{ id: string; record: Json }> {
    return allPages(async (after) => (await this.api.query(MyImportedRecordsDocument, { after })).imports);
  }

  /** Returns who imported the hand, or null unless the caller did so or is a moderator. */
  async importer(handId: string): Promise<Player | null> {
    return (await this.api.query(ImporterDocument, { id: handId })).importer;
  }

  /**
   * Withdraws any number of the caller's own imports. A hand that another player has also imported stays. After a
   * failure, some hands may already be removed.
   */
  async remove(handIds: string[]): Promise<void> {
    for (let from = 0; from < handIds.length; from += REQUEST.records)
      await this.api.mutate(RemoveMyImportsDocument, {
        handIds: handIds.slice(from, from + REQUEST.records),
      });
  }

  /** Withdraws all of the caller's imports. After each request, it yields the number that this request removed. */
  async *removeAll(): AsyncGenerator<number> {
    for (let after: string | null = null; ;) {
      const { nodes, pageInfo }: MyImportsQuery['myImports'] = await this.mine({
        first: REQUEST.records,
        after,
      });
      await this.remove(nodes.map(({ id }) => id));
      yield nodes.length;
      if (!pageInfo.hasNextPage) return;
      after = pageInfo.endCursor;
    }
  }

  /** Removes an imported hand as a moderator. Nobody can import it again. */
  async removeAsModerator(handId: string, reason: string): Promise<void> {
    await this.api.command(RemoveImportDocument, { handId, reason });
  }

  private async send(batch: Prepared[], options: ImportOptions): Promise<LineOutcome[]> {
    const records = batch.flatMap(({ record }) => (typeof record === 'string' ? [] : [record]));
    try {
      const answers = records.length > 0 ? await this.add(records, options) : [];
      return batch.map(({ line, record }) =>
        typeof record === 'string' ? refused(line, record) : { line, ...answers.shift()! },
      );
    } catch (error) {
      // One record, such as a deeply nested one, can spoil a whole request.
      if (!isFailure(error, 'LIMIT_EXCEEDED', 'INVALID_INPUT')) throw error;
      if (batch.length === 1) return [refused(batch[0]!.line, error.message)];
      return (await Promise.all(batch.map((one) => this.send([one], options)))).flat();
    }
  }
}

interface Prepared {
  line: number;
  /** The record to send, or the reason why it is refused without being sent. */
  record: Json | string;
  bytes: number;
}

function prepare(found: FoundRecord): Prepared {
  const unsent = (cause: string): Prepared => ({ line: found.line, record: cause, bytes: 0 });
  if ('fault' in found) return unsent(found.fault);
  const { line, json } = found;
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    return unsent('A hand record must be a JSON object.');
  // A long comment could overfill the request. Its key is still sent, so that the server reports it as left out.
  const record = Object.fromEntries(
    Object.entries(json).map(([key, value]: [string, unknown]) => [
      key,
      ESSENTIAL_KEYS.includes(key) || bytesOf(value) <= MAX_VALUE_BYTES ? value : '…',
    ]),
  );
  const bytes = bytesOf(record);
  if (bytes > REQUEST.bytes)
    return unsent(`The record is larger than the limit of ${REQUEST.bytes.toLocaleString('en')} bytes.`);
  return { line, record, bytes };
}

function bytesOf(value: unknown): number {
  try {
    return new TextEncoder().encode(JSON.stringify(value)).length;
  } catch {
    // The value is nested too deeply to be serialised.
    return Infinity;
  }
}

function refused(line: number, cause: string): LineOutcome {
  return { line, status: 'refused', handId: null, cause, retryAfterMs: null, leftOut: [] };
}

type LeftOut = ImportOutcome['leftOut'][number];

/** Counts how many records of an import had a key left out, for each key and cause. */
export class LeftOutTally {
  private readonly counts = new Map<string, LeftOut & { records: number }>();

  add(leftOut: LeftOut[]): void {
    for (const each of leftOut) {
      const id = `${each.cause} ${each.key}`;
      this.counts.set(id, { ...each, records: (this.counts.get(id)?.records ?? 0) + 1 });
    }
  }

  entries(): (LeftOut & { records: number })[] {
    return [...this.counts.values()];
  }
}
