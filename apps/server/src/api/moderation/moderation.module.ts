import { AccessLog } from '@gaigel/accounts';
import {
  type Moderation,
  ModerationActions,
  ModerationLog,
  Moderators,
  openModeration,
  Reports,
  RetentionJob,
} from '@gaigel/moderation';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { provide } from '../../core/providers';
import { PlayModule } from '../play/play.module';
import { PlayersModule } from '../players/players.module';
import { ScorePadsModule } from '../score-pads/score-pads.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { ModerationActionsResolver } from './actions.resolver';
import { ModerationLogResolver } from './log.resolver';
import { ModeratedResolver } from './moderated.resolver';
import { MyModerationDataResolver } from './my-data.resolver';
import { ReportingResolver } from './reporting.resolver';
import { ReportsResolver } from './reports.resolver';

/** The library opens its parts together. This token holds them, so that each can be provided by its class. */
abstract class OpenModeration {
  abstract readonly parts: Moderation;
}

/** Players' reports, and what moderators do about them. */
@Module({
  imports: [PlayersModule, PlayModule, ScorePadsModule, TournamentsModule],
  providers: [
    ReportingResolver,
    ReportsResolver,
    ModerationActionsResolver,
    ModerationLogResolver,
    ModeratedResolver,
    MyModerationDataResolver,
    provide(OpenModeration, [Core, AccessLog], async ({ store, node, settings, closers }, accessLog) => {
      const parts = await openModeration(store, node, accessLog);
      closers.stopLater(new RetentionJob(parts, settings.site.chatDays, node.logger));
      return { parts };
    }),
    provide(Moderators, [OpenModeration], ({ parts }) => parts.moderators),
    provide(ModerationLog, [OpenModeration], ({ parts }) => parts.moderationLog),
    provide(ModerationActions, [OpenModeration], ({ parts }) => parts.moderationActions),
    provide(Reports, [OpenModeration], ({ parts }) => parts.reports),
  ],
  exports: [Moderators, ModerationLog],
})
export class ModerationModule {}
