import {
  AskHintDocument,
  CreatePracticeTableDocument,
  type CreatePracticeTableMutationVariables,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { Accepted, Hint } from '../graphql/types';

/** Playing on from a step of a finished hand. The table is followed like any other. */
export class Practice {
  constructor(private readonly api: Api) {}

  create(wish: Omit<CreatePracticeTableMutationVariables, 'key'>): Promise<Accepted> {
    return this.api.command(CreatePracticeTableDocument, wish);
  }

  hint(tableId: string): Promise<Hint> {
    return this.api.mutate(AskHintDocument, { tableId });
  }
}
