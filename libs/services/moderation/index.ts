export { ModerationActions } from './actions';
export * from './moderation-log';
export { Moderators } from './moderators';
export * from './open';
export { type Report, REPORT_KINDS, type ReportSubject } from './report';
export { type FiledReport, MAX_REPORTS_PER_DAY, type ReportRequest, Reports } from './reports';
export { CLOSED_REPORT_DAYS } from './retention';
export { RetentionJob } from './retention-job';
export {
  chatLineSubject,
  clubSubject,
  CONTEXT_LINES,
  noSuchLine,
  scorePadSubject,
  tableSubject,
  tournamentSubject,
} from './subjects';
