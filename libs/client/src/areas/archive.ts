import {
  FinishedHandDocument,
  FinishedHandsDocument,
  type FinishedHandsQuery,
  type FinishedHandsQueryVariables,
  HandRecordsDocument,
  ReplayDocument,
  type ReplayQuery,
} from '../operations.generated';
import type { Api } from '../transport/api';
import type { FinishedHand } from '../types';

export type HandSearch = FinishedHandsQueryVariables;

/** Finished hands. `wait` and `waitFor` give a hand that has just ended a moment to arrive. */
export class Archive {
  constructor(private readonly api: Api) {}

  hand(id: string, options: { wait?: boolean } = {}): Promise<FinishedHand> {
    return this.api.query(FinishedHandDocument, { id, ...options });
  }

  /** The hand with its events and its record. */
  replay(id: string, options: { wait?: boolean } = {}): Promise<ReplayQuery['finishedHand']> {
    return this.api.query(ReplayDocument, { id, ...options });
  }

  /** One page, newest first. */
  hands(search: HandSearch = {}): Promise<FinishedHandsQuery['finishedHands']> {
    return this.api.query(FinishedHandsDocument, search);
  }

  /** The record of every matching hand, newest first. A page is fetched when the one before is used up. */
  async *records(search: HandSearch = {}): AsyncGenerator<Record<string, unknown>> {
    for (let { after } = search; ;) {
      const { nodes, pageInfo } = await this.api.query(HandRecordsDocument, { ...search, after });
      for (const { record } of nodes) yield record;
      if (!pageInfo.hasNextPage) return;
      after = pageInfo.endCursor;
    }
  }
}
