import { ArchiveResolver } from './archive/archive.resolver';
import { StatisticsResolver } from './archive/statistics.resolver';
import { PlayResolver } from './hands/play.resolver';
import { AccountResolver } from './players/account.resolver';
import { MyDataResolver } from './players/my-data.resolver';
import { PlayersResolver } from './players/players.resolver';
import { RulesResolver } from './rules/rules.resolver';
import { ChatResolver } from './tables/chat.resolver';
import { OccupantResolver } from './tables/occupant.resolver';
import { SeatingResolver } from './tables/seating.resolver';
import { TableResolver } from './tables/table.resolver';

export const RESOLVERS = [
  PlayersResolver,
  AccountResolver,
  MyDataResolver,
  RulesResolver,
  TableResolver,
  SeatingResolver,
  OccupantResolver,
  PlayResolver,
  ChatResolver,
  ArchiveResolver,
  StatisticsResolver,
];
