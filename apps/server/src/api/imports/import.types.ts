import { LEFT_OUT_REASONS, type LeftOut } from '@gaigel/imports';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../../transport/graphql/failures';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';

const STATUSES = {
  imported:
    'The hand, or your seat in a hand that was already there, was added to the log. It reaches the archive a moment later.',
  known: 'The archive already has the hand, with you in it if you named a seat. Nothing was added.',
  refused:
    "It is malformed, has an illegal move or is not finished; the seat cannot be yours; a moderator has removed it; or the day's quota is used up.",
};
const StatusEnum = enumOf('ImportStatus', 'What became of a record.', STATUSES);

const ReasonEnum = enumOf('LeftOutReason', 'Why a key of a record was not kept.', LEFT_OUT_REASONS);

@ObjectType('LeftOut', { description: 'A key of a record whose value the archive does not keep.' })
class LeftOutType implements LeftOut {
  @NonNullField(() => String, 'The key as the record spells it. Show it as text, never as markup.')
  key!: string;

  @NonNullField(() => ReasonEnum, 'The reason why the value was not kept, for programs.')
  reason!: LeftOut['reason'];

  @NonNullField(() => String, 'The reason why the value was not kept, in English.')
  cause!: string;
}

@ObjectType({ description: 'What became of one record.' })
export class ImportOutcome {
  @NonNullField(() => StatusEnum, 'Whether the record was imported, already known or refused.')
  status!: keyof typeof STATUSES;

  @NullableField(() => ID, "The hand's id in the archive, or null if the record was refused.")
  handId?: string;

  @NullableField(() => String, 'The reason why the record was refused.')
  cause?: string;

  @NullableField(
    () => Int,
    'How long to wait before sending the record again. It is set only if the daily quota alone caused the refusal.',
  )
  retryAfterMs?: number;

  @NonNullField(
    () => [LeftOutType],
    'Everything in the record that the archive does not keep. The list is empty if the record was refused.',
  )
  leftOut!: LeftOut[];
}

@ObjectType({ description: 'Every record was checked. A refused record does not stop the others.' })
export class HandsImported {
  @NonNullField(() => [ImportOutcome], 'The outcome for each record, in the order of the records.')
  outcomes!: ImportOutcome[];
}

@ObjectType({ description: 'Imports were taken back.' })
export class ImportsRemoved {
  @NonNullField(() => [ID], 'The ids of the hands whose imports were taken back.')
  handIds!: string[];
}

export const ImportResult = resultOf('ImportResult', HandsImported);
export const RemoveImportsResult = resultOf('RemoveImportsResult', ImportsRemoved);
