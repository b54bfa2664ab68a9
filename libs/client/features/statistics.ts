import {
  HandFinishedDocument,
  HouseRuleDocument,
  type HouseRuleQuery,
  type HouseRuleQueryVariables,
  InsightsDocument,
  type InsightsQuery,
  type InsightsQueryVariables,
  LiveTotalsDocument,
  type LiveTotalsSubscription,
  PlayerReportDocument,
  type PlayerReportQuery,
  type PlayerReportQueryVariables,
  ServerReportDocument,
  type ServerReportQuery,
  type ServerReportQueryVariables,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { FinishedHand } from '../graphql/types';

export type PlayerReport = PlayerReportQuery['playerReport'];
export type ServerReport = ServerReportQuery['serverReport'];
export type LiveTotals = LiveTotalsSubscription['liveTotals'];

/** A watch lasts until its signal aborts, and then rejects with the signal's reason. */
export interface WatchOptions {
  signal: AbortSignal;
  includeBotTables?: boolean;
}

/** Reads the statistics of a player and of the whole server. */
export class Statistics {
  constructor(private readonly api: Api) {}

  player(
    playerId: string,
    options: Omit<PlayerReportQueryVariables, 'playerId'> = {},
  ): Promise<PlayerReport> {
    return this.api.query(PlayerReportDocument, { playerId, ...options });
  }

  server(options: ServerReportQueryVariables = {}): Promise<ServerReport> {
    return this.api.query(ServerReportDocument, options);
  }

  async houseRule(question: HouseRuleQueryVariables): Promise<HouseRuleQuery['serverReport']['houseRule']> {
    return (await this.api.query(HouseRuleDocument, question)).houseRule;
  }

  insights(question: InsightsQueryVariables): Promise<InsightsQuery['insights']> {
    return this.api.query(InsightsDocument, question);
  }

  watchTotals(
    receive: (totals: LiveTotals) => void,
    { signal, includeBotTables }: WatchOptions,
  ): Promise<void> {
    return this.api.subscribe(LiveTotalsDocument, {
      variables: () => ({ includeBotTables }),
      receive,
      signal,
    });
  }

  /** Reports each hand as it finishes. Hands that finish while the connection is down are missed. */
  watchHands(
    receive: (hand: FinishedHand) => void,
    { signal, includeBotTables }: WatchOptions,
  ): Promise<void> {
    return this.api.subscribe(HandFinishedDocument, {
      variables: () => ({ includeBotTables }),
      receive: ({ hand }) => {
        if (hand) receive(hand);
      },
      signal,
    });
  }
}
