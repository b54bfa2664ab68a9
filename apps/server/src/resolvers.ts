import { ArchiveResolver } from './api/archive/archive.resolver';
import { MatchesResolver } from './api/archive/matches.resolver';
import { ReplayResolver } from './api/archive/replay.resolver';
import { BlocksResolver, MyBlocksResolver } from './api/players/blocks.resolver';
import { ExplorerResolver } from './api/explorer/explorer.resolver';
import { ImportResolver } from './api/imports/import.resolver';
import { MyImportsResolver } from './api/imports/my-imports.resolver';
import { ImportRemovalResolver } from './api/imports/removal.resolver';
import { PlayResolver } from './api/play/play.resolver';
import { RulesLinkResolver, TableLinkResolver } from './api/lobby/links.resolver';
import { LobbyResolver } from './api/lobby/lobby.resolver';
import { PresenceResolver } from './api/lobby/presence.resolver';
import { QuickPlayResolver } from './api/lobby/quick-play.resolver';
import { MODERATION_RESOLVERS } from './api/moderation/resolvers';
import { AccountResolver } from './api/accounts/account.resolver';
import { MyDataResolver } from './api/accounts/my-data.resolver';
import { PlayersResolver } from './api/players/players.resolver';
import { PracticeResolver } from './api/practice/practice.resolver';
import { LeaderboardResolver } from './api/ratings/leaderboard.resolver';
import { RatingsResolver } from './api/ratings/ratings.resolver';
import { ReviewsResolver } from './api/reviews/reviews.resolver';
import { RulesResolver } from './api/rules/rules.resolver';
import { CompanionResolver } from './api/statistics/companion.resolver';
import { InsightsResolver } from './api/statistics/insights.resolver';
import { LiveStatisticsResolver } from './api/statistics/live-statistics.resolver';
import { PlayerReportResolver } from './api/statistics/player-report.resolver';
import { ServerReportResolver } from './api/statistics/server-report.resolver';
import { TotalsResolver } from './api/statistics/totals.resolver';
import { AcceptedResolver } from './api/play/accepted.resolver';
import { ChatResolver } from './api/play/chat.resolver';
import { OccupantResolver } from './api/play/occupant.resolver';
import { KeptSeatResolver, RematchResolver } from './api/play/rematch.resolver';
import { SeatingResolver } from './api/play/seating.resolver';
import { TableResolver } from './api/play/table.resolver';
import { CorrectingResolver } from './api/tournaments/correcting.resolver';
import { EnteringResolver } from './api/tournaments/entering.resolver';
import { CorrectionResolver, EntrantResolver } from './api/tournaments/entry.resolver';
import { OrganisingResolver } from './api/tournaments/organising.resolver';
import { TournamentResolver } from './api/tournaments/tournament.resolver';
import { SiteResolver } from './api/site/site.resolver';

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
