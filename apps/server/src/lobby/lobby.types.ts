import type { LobbyPhase } from '@gaigel/lobby';
import type { PresetName } from '@gaigel/rules';
import { ArgsType, Field, ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../graphql/date-time';
import { Always, enumOf, Maybe } from '../graphql/fields';
import { connectionType, PageArgs } from '../graphql/paging';
import { PresetEnum } from '../rules/game-enums';
import { OccupantType } from '../tables/seat.types';
import { TableSettingsType } from '../tables/settings.types';
import { TournamentPlace } from '../tournaments/round.types';

const LobbyPhaseEnum = enumOf<LobbyPhase>('LobbyPhase', 'Whether a table has started.', {
  open: 'It waits for players, or for its host to start.',
  running: 'Its match is under way.',
});

@ObjectType('TableSummary', { description: 'What a list shows of a table. `Query.table` gives the rest.' })
export class TableSummaryType {
  @Always(() => ID, "The table's id.")
  id!: string;

  @Always(() => DateTime, 'When it was made.')
  createdAt!: Date;

  @Maybe(() => ID, 'Null at a table made by quick play.')
  hostId!: string | null;

  @Always(() => LobbyPhaseEnum, 'Whether it has started.')
  phase!: LobbyPhase;

  @Always(() => TableSettingsType, 'What it has agreed on.')
  settings!: TableSettingsType;

  @Always(() => String, 'As `Table.settingsDigest`.')
  settingsDigest!: string;

  @Field(() => [OccupantType], { nullable: 'items', description: 'By seat; null where it is empty.' })
  occupants!: (OccupantType | null)[];

  @Always(() => Int, 'The seats that anybody may take: empty, and not kept for a rematch.')
  freeSeats!: number;

  @Always(() => Boolean, 'Whether it is a practice table. Only its player has one in a list.')
  isPractice!: boolean;

  @Maybe(() => TournamentPlace, 'Set at a table of a tournament.')
  tournament!: TournamentPlace | null;
}

export const TableSummaryConnection = connectionType('TableSummary', TableSummaryType);

@InputType({ description: 'A table must meet all that is given.' })
class LobbyFilter {
  @Maybe(() => LobbyPhaseEnum, 'Tables to join, or tables to watch.')
  phase?: LobbyPhase | null;

  @Maybe(() => Int, 'The number of seats.')
  players?: number | null;

  @Maybe(() => PresetEnum, 'The preset that its rules started from.')
  preset?: PresetName | null;

  @Maybe(() => Boolean, 'Whether one could sit down.')
  hasFreeSeat?: boolean | null;
}

@ArgsType()
export class LobbyArgs extends PageArgs {
  @Maybe(() => LobbyFilter, 'By default every listed table.')
  filter?: LobbyFilter | null;
}

@ObjectType('LobbyUpdate', { description: 'A page of the lobby as it is now, without what was sent before.' })
export class LobbyUpdateType {
  @Always(() => [ID], 'Every table on the page, newest first. Forget any other.')
  ids!: string[];

  @Always(() => [TableSummaryType], 'Those of them that are new on the page or have changed; at first, all.')
  changed!: TableSummaryType[];

  @Always(() => Boolean, 'Whether more follows.')
  hasNextPage!: boolean;

  @Maybe(() => String, 'Pass it as `after` for the next page. Null on an empty page.')
  endCursor!: string | null;
}

@ObjectType('MyTable', { description: 'An unfinished table that the caller sits at or hosts.' })
export class MyTableType {
  @Always(() => TableSummaryType, 'The table.')
  summary!: TableSummaryType;

  @Maybe(() => Int, 'Null for a host who only watches.')
  mySeat!: number | null;

  @Always(() => Boolean, "Whether it waits for the caller's seat to cut or play.")
  isMyTurn!: boolean;
}
