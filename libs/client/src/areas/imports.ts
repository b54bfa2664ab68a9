import { ImportHandsDocument, type ImportHandsMutation } from '../operations.generated';
import type { Api } from '../transport/api';

export type ImportOutcome = Extract<
  ImportHandsMutation['importHands'],
  { outcomes: unknown }
>['outcomes'][number];

export class Imports {
  constructor(private readonly api: Api) {}

  /** One outcome per record. After a lost answer, a hand that this call added is reported as `known`. */
  async add(records: Record<string, unknown>[], options: { seat?: number } = {}): Promise<ImportOutcome[]> {
    return (await this.api.mutate(ImportHandsDocument, { records, ...options })).outcomes;
  }
}
