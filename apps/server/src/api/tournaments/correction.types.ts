import { Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { UpcomingEnum } from './tournament.types';

@ObjectType({ description: "What a correction would do to an entry's line in the standings." })
class StandingChange {
  @NonNullField(() => Int, 'The number of the entry.') entry!: number;
  @NonNullField(() => Int, "The entry's total score now.") scoreBefore!: number;
  @NonNullField(() => Int, "The entry's total score after the correction.") score!: number;
  @NullableField(() => Int, "The entry's place now.") placeBefore!: number | null;
  @NullableField(() => Int, "The entry's place after the correction.") place!: number | null;
}

@ObjectType('CorrectionPreview', { description: 'What a correction would cause.' })
export class CorrectionPreviewType {
  @NonNullField(() => [StandingChange], 'The entries whose score or place would change, best first.')
  @ListLength(150)
  changes!: StandingChange[];

  @NonNullField(() => [Int], 'The entries in first place now.')
  leadersBefore!: number[];

  @NonNullField(() => [Int], 'The entries in first place after the correction.')
  leaders!: number[];

  @NullableField(() => UpcomingEnum, 'The value of `Tournament.upcoming` now.')
  upcomingBefore!: string | null;

  @NullableField(
    () => UpcomingEnum,
    'The value of `Tournament.upcoming` after the correction. An end would wait for `startRound`.',
  )
  upcoming!: string | null;
}
