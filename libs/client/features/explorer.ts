import {
  DecisionReportDocument,
  type DecisionReportQuery,
  type DecisionReportQueryVariables,
  HandDecisionsDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { HandDecision } from '../graphql/types';

export type DecisionReport = DecisionReportQuery['decisionReport'];

/** Reports what players chose at disputed kinds of decision, and how each choice turned out. */
export class Explorer {
  constructor(private readonly api: Api) {}

  report(question: DecisionReportQueryVariables): Promise<DecisionReport> {
    return this.api.query(DecisionReportDocument, question);
  }

  /** Lists the decisions of one finished hand, in the order of its steps. */
  async decisions(handId: string): Promise<HandDecision[]> {
    return (await this.api.query(HandDecisionsDocument, { id: handId })).decisions;
  }
}
