import { ID, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { OutcomeEnum, StandingType } from '../play/tables/match.types';
import { OccupantType } from '../play/tables/seat.types';
import { TableSettingsType } from '../play/tables/settings.types';

@ObjectType({ description: 'A match in the archive.' })
export class FinishedMatch {
  @NonNullField(() => ID, 'The id that it had at its table.')
  id!: string;

  @NonNullField(() => ID, 'The table that it was played at.')
  tableId!: string;

  @NullableField(() => ID, 'The tournament that it was played in.')
  tournamentId!: string | null;

  @NonNullField(() => TableSettingsType, 'Its rules, format and visibility.')
  settings!: TableSettingsType;

  @NonNullField(() => [OccupantType], 'By seat, as at the start.')
  occupants!: OccupantType[];

  @NonNullField(() => [Int], 'The seats whose player left before the end, and that a house bot took over.')
  leftSeats!: number[];

  @NonNullField(() => OutcomeEnum, 'Why it ended.')
  outcome!: string;

  @NonNullField(() => [Int], 'The sides, best first. Empty if it was aborted.')
  ranking!: number[];

  @NullableField(() => StandingType, 'The final score. Null if no hand was finished.')
  standing!: StandingType | null;
}

export const FinishedMatchConnection = connectionType('FinishedMatch', FinishedMatch);
