import { ID, Int, ObjectType } from '@nestjs/graphql';
import { Always, Maybe } from '../graphql/fields';
import { connectionType } from '../graphql/paging';
import { OutcomeEnum, StandingType } from '../tables/match.types';
import { OccupantType } from '../tables/seat.types';
import { TableSettingsType } from '../tables/settings.types';

@ObjectType({ description: 'A match in the archive.' })
export class FinishedMatch {
  @Always(() => ID, 'The id that it had at its table.')
  id!: string;

  @Always(() => ID, 'The table that it was played at.')
  tableId!: string;

  @Maybe(() => ID, 'The tournament that it was played in.')
  tournamentId!: string | null;

  @Always(() => TableSettingsType, 'Its rules, format and visibility.')
  settings!: TableSettingsType;

  @Always(() => [OccupantType], 'By seat, as at the start.')
  occupants!: OccupantType[];

  @Always(() => [Int], 'The seats whose player left before the end, and that a house bot took over.')
  leftSeats!: number[];

  @Always(() => OutcomeEnum, 'Why it ended.')
  outcome!: string;

  @Always(() => [Int], 'The sides, best first. Empty if it was aborted.')
  ranking!: number[];

  @Maybe(() => StandingType, 'The final score. Null if no hand was finished.')
  standing!: StandingType | null;
}

export const FinishedMatchConnection = connectionType('FinishedMatch', FinishedMatch);
