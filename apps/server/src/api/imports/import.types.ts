import { LEFT_OUT_REASONS, type LeftOut } from '@gaigel/imports';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../../transport/graphql/failures';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';

const STATUSES = {
  imported:
    'The hand, or your seat in a hand that was there, is in the log, and in the archive a moment later.',
  known: 'The archive has it already, with you in it if you named a seat. Nothing was added.',
  refused:
    "It is malformed, has an illegal move or is not finished; the seat cannot be yours; a moderator has removed it; or the day's quota is used up.",
};
const StatusEnum = enumOf('ImportStatus', 'What became of a record.', STATUSES);

const ReasonEnum = enumOf('LeftOutReason', 'Why a key of a record was not kept.', LEFT_OUT_REASONS);

@ObjectType('LeftOut', { description: 'A key of a record whose value the archive does not keep.' })
class LeftOutType implements LeftOut {
  @NonNullField(() => String, 'As the record spells it. Show it as text, never as markup.')
  key!: string;

  @NonNullField(() => ReasonEnum, 'Why, for a program.')
  reason!: LeftOut['reason'];

  @NonNullField(() => String, 'Why, in English.')
  cause!: string;
}

@ObjectType({ description: 'What became of one record.' })
export class ImportOutcome {
  @NonNullField(() => StatusEnum, 'Whether it was taken.')
  status!: keyof typeof STATUSES;

  @NullableField(() => ID, 'Its id in the archive. Null if it was refused.')
  handId?: string;

  @NullableField(() => String, 'Why it was refused.')
  cause?: string;

  @NullableField(
    () => Int,
    "Set if only the day's quota kept it out: how long to wait before sending it again.",
  )
  retryAfterMs?: number;

  @NonNullField(
    () => [LeftOutType],
    'All that the record says and the archive does not keep. Empty if it was refused.',
  )
  leftOut!: LeftOut[];
}

@ObjectType({ description: 'Every record was judged. One that is refused does not stop the others.' })
export class HandsImported {
  @NonNullField(() => [ImportOutcome], 'In the order of the records.')
  outcomes!: ImportOutcome[];
}

@ObjectType({ description: 'Imports were taken back.' })
export class ImportsRemoved {
  @NonNullField(() => [ID], 'Their ids.')
  handIds!: string[];
}

export const ImportResult = resultOf('ImportResult', HandsImported);
export const RemoveImportsResult = resultOf('RemoveImportsResult', ImportsRemoved);
