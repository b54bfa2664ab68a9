import { ArchiveResolver } from './archive/archive.resolver';
import { MatchesResolver } from './archive/matches.resolver';
import { ReplayResolver } from './archive/replay.resolver';
import { BlocksResolver, MyBlocksResolver } from './blocks/blocks.resolver';
import { ExplorerResolver } from './explorer/explorer.resolver';
import { ImportResolver } from './imports/import.resolver';
import { MyImportsResolver } from './imports/my-imports.resolver';
import { ImportRemovalResolver } from './imports/removal.resolver';
import { PlayResolver } from './hands/play.resolver';
import { RulesLinkResolver, TableLinkResolver } from './lobby/links.resolver';
import { LobbyResolver } from './lobby/lobby.resolver';
import { PresenceResolver } from './lobby/presence.resolver';
import { QuickPlayResolver } from './lobby/quick-play.resolver';
import { MODERATION_RESOLVERS } from './moderation/resolvers';
import { AccountResolver } from './players/account.resolver';
import { MyDataResolver } from './players/my-data.resolver';
import { PlayersResolver } from './players/players.resolver';
import { PracticeResolver } from './practice/practice.resolver';
import { LeaderboardResolver } from './ratings/leaderboard.resolver';
import { RatingsResolver } from './ratings/ratings.resolver';
import { ReviewsResolver } from './reviews/reviews.resolver';
import { RulesResolver } from './rules/rules.resolver';
import { CompanionResolver } from './statistics/companion.resolver';
import { InsightsResolver } from './statistics/insights.resolver';
import { LiveStatisticsResolver } from './statistics/live-statistics.resolver';
import { PlayerReportResolver } from './statistics/player-report.resolver';
import { ServerReportResolver } from './statistics/server-report.resolver';
import { TotalsResolver } from './statistics/totals.resolver';
import { AcceptedResolver } from './tables/accepted.resolver';
import { ChatResolver } from './tables/chat.resolver';
import { OccupantResolver } from './tables/occupant.resolver';
import { KeptSeatResolver, RematchResolver } from './tables/rematch.resolver';
import { SeatingResolver } from './tables/seating.resolver';
import { TableResolver } from './tables/table.resolver';
import { CorrectingResolver } from './tournaments/correcting.resolver';
import { EnteringResolver } from './tournaments/entering.resolver';
import { CorrectionResolver, EntrantResolver } from './tournaments/entry.resolver';
import { OrganisingResolver } from './tournaments/organising.resolver';
import { TournamentResolver } from './tournaments/tournament.resolver';
import { SiteResolver } from './web/site.resolver';

export const RESOLVERS = [
  PlayersResolver,
  AccountResolver,
  MyDataResolver,
  RulesResolver,
  SiteResolver,
  TableResolver,
  SeatingResolver,
  RematchResolver,
  KeptSeatResolver,
  OccupantResolver,
  AcceptedResolver,
  PlayResolver,
  PracticeResolver,
  ImportResolver,
  ImportRemovalResolver,
  MyImportsResolver,
  ChatResolver,
  BlocksResolver,
  MyBlocksResolver,
  ...MODERATION_RESOLVERS,
  LobbyResolver,
  QuickPlayResolver,
  PresenceResolver,
  TournamentResolver,
  EntrantResolver,
  CorrectionResolver,
  EnteringResolver,
  OrganisingResolver,
  CorrectingResolver,
  TableLinkResolver,
  RulesLinkResolver,
  ArchiveResolver,
  TotalsResolver,
  PlayerReportResolver,
  ServerReportResolver,
  CompanionResolver,
  InsightsResolver,
  ExplorerResolver,
  LiveStatisticsResolver,
  RatingsResolver,
  LeaderboardResolver,
  ReplayResolver,
  ReviewsResolver,
  MatchesResolver,
];
