import type { Session } from '@gaigel/accounts';
import { RECORDS_PER_REQUEST } from '@gaigel/imports';
import { Refusal } from '@gaigel/refusal';
import { Args, Context, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import type { Sender } from '../../transport/limits/sender';
import { HandRecordScalar } from '../archive/archive.types';
import { ImportService } from './import.service';
import { type HandsImported, ImportResult } from './import.types';

@Resolver()
export class ImportResolver {
  constructor(private readonly imports: ImportService) {}

  @Mutation(() => ImportResult, {
    description:
      'Referee hands that were played elsewhere, and add them to the public archive, marked as imported. Safe to repeat. ' +
      'New hands and seats count against a daily quota of the player and of the address.',
  })
  async importHands(
    @Caller() importer: Session,
    @Context() sender: Sender,
    @Args('records', {
      type: () => [HandRecordScalar],
      description: `The hand records to import, at most ${RECORDS_PER_REQUEST}.`,
    })
    records: unknown[],
    @Args('seat', {
      type: () => Int,
      nullable: true,
      description:
        'The seat that was yours. If the hand is there already, you get the seat unless another player has named it.',
    })
    seat?: number | null,
  ): Promise<HandsImported> {
    if (records.length > RECORDS_PER_REQUEST) {
      throw new Refusal('LIMIT_EXCEEDED', `One request imports at most ${RECORDS_PER_REQUEST} records.`, {
        reason: 'REQUEST_TOO_LARGE',
      });
    }
    return { outcomes: await this.imports.add(importer, sender, records, seat ?? null) };
  }
}
