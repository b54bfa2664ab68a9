import { ArchiveWatch } from '@gaigel/read-models';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { provide } from '../../core/providers';
import { PlayersModule } from '../players/players.module';
import { InsightsResolver } from './insights.resolver';
import { LiveStatisticsResolver } from './live-statistics.resolver';
import { CompanionResolver, PlayerReportResolver } from './player-report.resolver';
import { ServerReportResolver } from './server-report.resolver';
import { TotalsResolver } from './totals.resolver';

/** The figures of players and of the whole server. */
@Module({
  imports: [PlayersModule],
  providers: [
    TotalsResolver,
    PlayerReportResolver,
    CompanionResolver,
    ServerReportResolver,
    InsightsResolver,
    LiveStatisticsResolver,
    provide(
      ArchiveWatch,
      [Core],
      ({ readModels, logger }) =>
        new ArchiveWatch(readModels, (error) =>
          logger.debug(`Live statistics could not be updated: ${error.message}`),
        ),
    ),
  ],
})
export class StatisticsModule {}
