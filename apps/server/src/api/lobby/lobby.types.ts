import type { LobbyPhase } from '@gaigel/lobby';
import type { PresetName } from '@gaigel/rules';
import { ArgsType, Field, ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType, PageArgs } from '../../transport/graphql/paging';
import { TournamentPlace } from '../play/tables/origin.types';
import { OccupantType } from '../play/tables/seat.types';
import { TableSettingsType } from '../play/tables/settings.types';
import { PresetEnum } from '../rules/game-enums';

const LobbyPhaseEnum = enumOf<LobbyPhase>('LobbyPhase', 'Whether a table has started.', {
  open: 'It waits for players, or for its host to start.',
  running: 'Its match is under way.',
});

@ObjectType('TableSummary', { description: 'What a list shows of a table. `Query.table` gives the rest.' })
export class TableSummaryType {
  @NonNullField(() => ID, "The table's id.")
  id!: string;

  @NonNullField(() => DateTime, 'When it was made.')
  createdAt!: Date;

  @NullableField(() => ID, 'Null at a table made by quick play.')
  hostId!: string | null;

  @NonNullField(() => LobbyPhaseEnum, 'Whether it has started.')
  phase!: LobbyPhase;

  @NonNullField(() => TableSettingsType, 'What it has agreed on.')
  settings!: TableSettingsType;

  @NonNullField(() => String, 'As `Table.settingsDigest`.')
  settingsDigest!: string;

  @Field(() => [OccupantType], { nullable: 'items', description: 'By seat; null where it is empty.' })
  occupants!: (OccupantType | null)[];

  @NonNullField(() => Int, 'The seats that anybody may take: empty, and not kept for a rematch.')
  freeSeats!: number;

  @NonNullField(() => Boolean, 'Whether it is a practice table. Only its player has one in a list.')
  isPractice!: boolean;

  @NullableField(() => TournamentPlace, 'Set at a table of a tournament.')
  tournament!: TournamentPlace | null;
}

export const TableSummaryConnection = connectionType('TableSummary', TableSummaryType);

@InputType({ description: 'A table must meet all that is given.' })
class LobbyFilter {
  @NullableField(() => LobbyPhaseEnum, 'Tables to join, or tables to watch.')
  phase?: LobbyPhase | null;

  @NullableField(() => Int, 'The number of seats.')
  players?: number | null;

  @NullableField(() => PresetEnum, 'The preset that its rules started from.')
  preset?: PresetName | null;

  @NullableField(() => Boolean, 'Whether one could sit down.')
  hasFreeSeat?: boolean | null;
}

@ArgsType()
export class LobbyArgs extends PageArgs {
  @NullableField(() => LobbyFilter, 'By default every listed table.')
  filter?: LobbyFilter | null;
}

@ObjectType('LobbyUpdate', { description: 'A page of the lobby as it is now, without what was sent before.' })
export class LobbyUpdateType {
  @NonNullField(() => [ID], 'Every table on the page, newest first. Forget any other.')
  ids!: string[];

  @NonNullField(
    () => [TableSummaryType],
    'Those of them that are new on the page or have changed; at first, all.',
  )
  changed!: TableSummaryType[];

  @NonNullField(() => Boolean, 'Whether more follows.')
  hasNextPage!: boolean;

  @NullableField(() => String, 'Pass it as `after` for the next page. Null on an empty page.')
  endCursor!: string | null;
}

@ObjectType('MyTable', { description: 'An unfinished table that the caller sits at or hosts.' })
export class MyTableType {
  @NonNullField(() => TableSummaryType, 'The table.')
  summary!: TableSummaryType;

  @NullableField(() => Int, 'Null for a host who only watches.')
  mySeat!: number | null;

  @NonNullField(() => Boolean, "Whether it waits for the caller's seat to cut or play.")
  isMyTurn!: boolean;
}
