import type { Session } from '@gaigel/accounts';
import { RECORDS_PER_REQUEST, refereeImport } from '@gaigel/hand-import';
import { importedIdOf, importHand, LiveNode } from '@gaigel/live';
import { Archive } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { isHandEvent } from '@gaigel/rules';
import { Args, ID, Int, Mutation, ObjectType, Resolver } from '@nestjs/graphql';
import { HandRecordScalar } from '../archive/archive.types';
import { Caller } from '../graphql/caller';
import { resultOf } from '../graphql/failures';
import { Always, enumOf, Maybe } from '../graphql/fields';

const STATUSES = {
  imported: 'It is in the log, and in the archive a moment later.',
  known: 'The archive has it already. Nothing was added.',
  refused: 'It is malformed, has an illegal move, or is not finished.',
};
const StatusEnum = enumOf('ImportStatus', 'What became of a record.', STATUSES);

@ObjectType({ description: 'What became of one record.' })
class ImportOutcome {
  @Always(() => StatusEnum, 'Whether it was taken.')
  status!: keyof typeof STATUSES;

  @Maybe(() => ID, 'Its id in the archive. Null if it was refused.')
  handId?: string;

  @Maybe(() => String, 'Why it was refused.')
  cause?: string;
}

@ObjectType({ description: 'Every record was judged. One that is refused does not stop the others.' })
class HandsImported {
  @Always(() => [ImportOutcome], 'In the order of the records.')
  outcomes!: ImportOutcome[];
}

const ImportResult = resultOf('ImportResult', HandsImported);

@Resolver()
export class ImportResolver {
  constructor(
    private readonly node: LiveNode,
    private readonly archive: Archive,
  ) {}

  @Mutation(() => ImportResult, {
    description:
      'Referee hands that were played elsewhere, and add them to the public archive, marked as imported. Safe to repeat.',
  })
  async importHands(
    @Caller() importer: Session,
    @Args('records', {
      type: () => [HandRecordScalar],
      description: `Up to ${RECORDS_PER_REQUEST} hand records.`,
    })
    records: unknown[],
    @Args('seat', {
      type: () => Int,
      nullable: true,
      description: 'The seat that was yours. All others are anonymous.',
    })
    seat?: number | null,
  ): Promise<HandsImported> {
    if (records.length > RECORDS_PER_REQUEST) {
      throw new Refusal('LIMIT_EXCEEDED', `One request imports at most ${RECORDS_PER_REQUEST} records.`);
    }
    return {
      outcomes: await Promise.all(records.map((record) => this.importOne(importer, record, seat ?? null))),
    };
  }

  private async importOne(
    { playerId, isBot }: Session,
    record: unknown,
    seat: number | null,
  ): Promise<ImportOutcome> {
    const events = refereeImport(record, seat);
    if (events instanceof Refusal) return { status: 'refused', cause: events.message };

    const handId = importedIdOf(events);
    const knownId =
      (await this.archive.hand(handId, null))?.id ?? (await this.exportedFromHere(record, handId, playerId));
    if (knownId) return { status: 'known', handId: knownId };
    const isNew = await importHand(this.node, {
      events,
      importerId: playerId,
      own: seat === null ? null : { seat, playerId, isBot },
    });
    return { status: isNew ? 'imported' : 'known', handId };
  }

  /** The record's own id, if it names the same hand in this archive. */
  private async exportedFromHere(
    record: unknown,
    importedId: string,
    playerId: string,
  ): Promise<string | null> {
    const { id } = record as { id?: unknown };
    if (typeof id !== 'string' || !(await this.archive.hand(id, playerId))) return null;
    const stored = (await this.archive.handEvents([id])).get(id)!;
    return importedIdOf(stored.map(({ event }) => event).filter(isHandEvent)) === importedId ? id : null;
  }
}
