import {
  DecisionReportDocument,
  type DecisionReportQuery,
  type DecisionReportQueryVariables,
  HandDecisionsDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { HandDecision } from '../graphql/types';

export type DecisionReport = DecisionReportQuery['decisionReport'];

/** What players chose at the decisions that they argue about, and how it fared. */
export class Explorer {
  constructor(private readonly api: Api) {}

  report(question: DecisionReportQueryVariables): Promise<DecisionReport> {
    return this.api.query(DecisionReportDocument, question);
  }

  /** Those of one finished hand, by step. */
  async decisions(handId: string): Promise<HandDecision[]> {
    return (await this.api.query(HandDecisionsDocument, { id: handId })).decisions;
  }
}
