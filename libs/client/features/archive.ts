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
import { allPages } from '../graphql/paging';
import type { Api } from '../transport/api';
import type { FinishedHand } from '../graphql/types';

export type HandSearch = FinishedHandsQueryVariables;
export type Replay = ReplayQuery['finishedHand'];
export type ReplayState = ReplayStatesQuery['finishedHand']['states'][number];

/** With a `seat`, the replay shows what that seat saw. Without one, all cards are open. */
interface ReplayOptions {
  seat?: number;
  wait?: boolean;
}

/** Reads finished hands and matches. `wait` and `waitFor` give a hand that has just ended a moment to arrive. */
export class Archive {
  constructor(private readonly api: Api) {}

  hand(id: string, options: { wait?: boolean } = {}): Promise<FinishedHand> {
    return this.api.query(FinishedHandDocument, { id, ...options });
  }

  /** Returns the hand with its events and its record. */
  replay(id: string, options: ReplayOptions = {}): Promise<Replay> {
    return this.api.query(ReplayDocument, { id, ...options });
  }

  /** Returns the state of the hand after each step, from the deal on. */
  async states(id: string, options: ReplayOptions = {}): Promise<ReplayState[]> {
    return (await this.api.query(ReplayStatesDocument, { id, ...options })).states;
  }

  /** Returns a finished match with the events between its hands. `hands({ matchId })` lists the hands. */
  match(id: string, options: { wait?: boolean } = {}): Promise<FinishedMatchQuery['finishedMatch']> {
    return this.api.query(FinishedMatchDocument, { id, ...options });
  }

  /** Returns one page of finished matches, newest first. */
  matches(search: FinishedMatchesQueryVariables = {}): Promise<FinishedMatchesQuery['finishedMatches']> {
    return this.api.query(FinishedMatchesDocument, search);
  }

  /** Returns one page of finished hands, newest first. */
  hands(search: HandSearch = {}): Promise<FinishedHandsQuery['finishedHands']> {
    return this.api.query(FinishedHandsDocument, search);
  }

  /** Yields the record of every matching hand, newest first, and fetches the pages as they are needed. */
  async *records(search: HandSearch = {}): AsyncGenerator<Record<string, unknown>> {
    const hands = allPages(
      (after) => this.api.query(HandRecordsDocument, { ...search, after }),
      search.after,
    );
    for await (const { record } of hands) yield record;
  }
}
