import { ModerationActionsResolver } from './actions.resolver';
import { ModerationLogResolver } from './log.resolver';
import { ModeratedResolver } from './moderated.resolver';
import { MyModerationDataResolver } from './my-data.resolver';
import { ReportingResolver } from './reporting.resolver';
import { ReportsResolver } from './reports.resolver';

export const MODERATION_RESOLVERS = [
  ModerationActionsResolver,
  ModerationLogResolver,
  ModeratedResolver,
  MyModerationDataResolver,
  ReportingResolver,
  ReportsResolver,
];
