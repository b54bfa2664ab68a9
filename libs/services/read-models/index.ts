export { Archive } from './archive';
export { audit } from './audit/audit';
export type { AuditReport, Difference, LogFault } from './audit/report';
export type { ArchivedHand, ArchivedOccupant, TimedEvent } from './finished-hand';
export * from './explorer';
export type { ArchivedMatch } from './finished-match';
export { InvalidCursorError } from './hands/cursor';
export * from './statistics';
export { latestSeats } from './statistics/latest-seats';
export { MELD_KINDS, type MeldKind } from './hands/documents';
export type { HandFilter } from './hands/filter';
export { waitUntil } from './hands/queries';
export { type ArchivedRecord, archivedRecordOf, seatKindOf } from './hands/record';
export * from './hands/replay';
export { type HandSearch, SEARCH_TIME_LIMIT_MS } from './hands/search';
export { EXPORT_TIME_LIMIT_MS } from './export/arrival-order';
export { HandExport, type HandToExport } from './export/hand-export';
export { MatchExport, type MatchExportRequest, type MatchToExport } from './export/match-export';
export type { AwaitedEntries, ImportState } from './imports/queries';
export { Matches } from './matches/matches';
export { batchesOf } from './projector/batches';
export { type Projector, startProjector } from './projector/projector';
export { type ProjectionStatus, projectionStatus } from './projector/status';
export type { Progress } from './generations/fold';
export { rebuild } from './generations/rebuild';
export { ServingStore } from './generations/serving-store';
export type { ProjectorParts } from './projector/projection';
export { ratedUpTo, ratingsFold } from './ratings/catch-up';
export {
  type Leaderboard,
  type LeaderboardEntry,
  rankedPage,
  type Rating,
  type RatingChange,
  Ratings,
} from './ratings/queries';
export { PROVISIONAL_MATCHES, PROVISIONAL_OPPONENTS } from './ratings/opponents';
export { readPositions, rewindRelay } from './read-positions';
export { ERASED_PLAYERS } from './relay/documents';
export { republishResults } from './relay/republish';
export { startRelayAndRater } from './relay/start';
export { relayedUpTo } from './relay/status';
export { PastTournaments } from './tournaments/past-tournaments';
