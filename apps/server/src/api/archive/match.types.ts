import { ID, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { OutcomeEnum, StandingType } from '../play/tables/match.types';
import { OccupantType } from '../play/tables/seat.types';
import { TableSettingsType } from '../play/tables/settings.types';

@ObjectType({ description: 'A match in the archive.' })
export class FinishedMatch {
  @NonNullField(() => ID, 'The id that the match had at its table.')
  id!: string;

  @NonNullField(() => ID, 'The table at which the match was played.')
  tableId!: string;

  @NullableField(() => ID, 'The tournament in which the match was played, if any.')
  tournamentId!: string | null;

  @NonNullField(() => TableSettingsType, "The match's rules, format and visibility.")
  settings!: TableSettingsType;

  @NonNullField(() => [OccupantType], 'Who had each seat at the start, indexed by seat.')
  occupants!: OccupantType[];

  @NonNullField(() => [Int], 'The seats whose player left before the end, and that a house bot took over.')
  leftSeats!: number[];

  @NonNullField(() => OutcomeEnum, 'The reason why the match ended.')
  outcome!: string;

  @NonNullField(() => [Int], 'The sides, best first. The list is empty if the match was aborted.')
  ranking!: number[];

  @NullableField(() => StandingType, 'The final score, or null if no hand was finished.')
  standing!: StandingType | null;
}

export const FinishedMatchConnection = connectionType('FinishedMatch', FinishedMatch);
