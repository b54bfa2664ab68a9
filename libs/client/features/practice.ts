import {
  AskHintDocument,
  CreatePracticeTableDocument,
  type CreatePracticeTableMutationVariables,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { Accepted, Hint } from '../graphql/types';

/** Lets a player play on from a step of a finished hand. A practice table is followed like any other. */
export class Practice {
  constructor(private readonly api: Api) {}

  create(input: Omit<CreatePracticeTableMutationVariables, 'key'>): Promise<Accepted> {
    return this.api.command(CreatePracticeTableDocument, input);
  }

  hint(tableId: string): Promise<Hint> {
    return this.api.mutate(AskHintDocument, { tableId });
  }
}
