import { Int, ObjectType } from '@nestjs/graphql';
import { Always, Maybe } from '../graphql/fields';
import { UpcomingEnum } from './tournament.types';

@ObjectType({ description: "What a correction would do to an entry's line in the standings." })
class StandingChange {
  @Always(() => Int, 'The number of the entry.') entry!: number;
  @Always(() => Int, 'The sum of its rounds now.') scoreBefore!: number;
  @Always(() => Int, 'The sum of its rounds afterwards.') score!: number;
  @Maybe(() => Int, 'Its place now.') placeBefore!: number | null;
  @Maybe(() => Int, 'Its place afterwards.') place!: number | null;
}

@ObjectType('CorrectionPreview', { description: 'What a correction would cause.' })
export class CorrectionPreviewType {
  @Always(() => [StandingChange], 'The entries whose score or place would change, best first.')
  changes!: StandingChange[];

  @Always(() => [Int], 'The entries in first place now.')
  leadersBefore!: number[];

  @Always(() => [Int], 'The entries in first place afterwards.')
  leaders!: number[];

  @Maybe(() => UpcomingEnum, '`Tournament.upcoming` now.')
  upcomingBefore!: string | null;

  @Maybe(() => UpcomingEnum, '`Tournament.upcoming` afterwards. An end would wait for `startRound`.')
  upcoming!: string | null;
}
