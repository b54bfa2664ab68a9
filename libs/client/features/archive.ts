import {
  FinishedHandDocument,
  FinishedHandsDocument,
  type FinishedHandsQuery,
  type FinishedHandsQueryVariables,
  FinishedMatchDocument,
  FinishedMatchesDocument,
  type FinishedMatchesQuery,
  type FinishedMatchesQueryVariables,
  type FinishedMatchQuery,
  HandRecordsDocument,
  ReplayDocument,
  type ReplayQuery,
  ReplayStatesDocument,
  type ReplayStatesQuery,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { FinishedHand } from '../graphql/types';

export type HandSearch = FinishedHandsQueryVariables;
export type Replay = ReplayQuery['finishedHand'];
export type ReplayState = ReplayStatesQuery['finishedHand']['states'][number];

/** With a `seat`, as that seat saw it; else with all cards open. */
interface ReplayOptions {
  seat?: number;
  wait?: boolean;
}

/** Finished hands and matches. `wait` and `waitFor` give a hand that has just ended a moment to arrive. */
export class Archive {
  constructor(private readonly api: Api) {}

  hand(id: string, options: { wait?: boolean } = {}): Promise<FinishedHand> {
    return this.api.query(FinishedHandDocument, { id, ...options });
  }

  /** The hand with its events and its record. */
  replay(id: string, options: ReplayOptions = {}): Promise<Replay> {
    return this.api.query(ReplayDocument, { id, ...options });
  }

  /** The hand after each step, from the deal on. */
  async states(id: string, options: ReplayOptions = {}): Promise<ReplayState[]> {
    return (await this.api.query(ReplayStatesDocument, { id, ...options })).states;
  }

  /** A match that has ended, with the events around its hands. `hands({ matchId })` lists those. */
  match(id: string, options: { wait?: boolean } = {}): Promise<FinishedMatchQuery['finishedMatch']> {
    return this.api.query(FinishedMatchDocument, { id, ...options });
  }

  /** One page, newest first. */
  matches(search: FinishedMatchesQueryVariables = {}): Promise<FinishedMatchesQuery['finishedMatches']> {
    return this.api.query(FinishedMatchesDocument, search);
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
