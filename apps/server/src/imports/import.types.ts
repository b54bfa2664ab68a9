import { ID, Int, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../graphql/failures';
import { Always, enumOf, Maybe } from '../graphql/fields';

const STATUSES = {
  imported: 'It is in the log, and in the archive a moment later.',
  known: 'The archive has it already. Nothing was added.',
  refused:
    "It is malformed, has an illegal move or is not finished; a moderator has removed it; or the day's quota is used up.",
};
const StatusEnum = enumOf('ImportStatus', 'What became of a record.', STATUSES);

@ObjectType({ description: 'What became of one record.' })
export class ImportOutcome {
  @Always(() => StatusEnum, 'Whether it was taken.')
  status!: keyof typeof STATUSES;

  @Maybe(() => ID, 'Its id in the archive. Null if it was refused.')
  handId?: string;

  @Maybe(() => String, 'Why it was refused.')
  cause?: string;

  @Maybe(() => Int, "Set if only the day's quota kept it out: how long to wait before sending it again.")
  retryAfterMs?: number;
}

@ObjectType({ description: 'Every record was judged. One that is refused does not stop the others.' })
export class HandsImported {
  @Always(() => [ImportOutcome], 'In the order of the records.')
  outcomes!: ImportOutcome[];
}

@ObjectType({ description: 'Imported hands were taken out of the archive.' })
export class ImportsRemoved {
  @Always(() => [ID], 'Their ids.')
  handIds!: string[];
}

export const ImportResult = resultOf('ImportResult', HandsImported);
export const RemoveImportsResult = resultOf('RemoveImportsResult', ImportsRemoved);
