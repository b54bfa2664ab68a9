export { Archive } from './archive';
export type { ArchivedHand, ArchivedOccupant, TimedEvent } from './common/finished-hand';
export type { ArchivedMatch } from './common/finished-match';
export * from './explorer';
export { EXPORT_TIME_LIMIT_MS } from './exports/arrival-order';
export { HandExport, type HandToExport } from './exports/hand-export';
export { MatchExport, type MatchExportRequest, type MatchToExport } from './exports/match-export';
export { InvalidCursorError } from './hands/cursor';
export { MELD_KINDS, type MeldKind } from './hands/documents';
export type { HandFilter } from './hands/filter';
export { waitUntil } from './hands/queries';
export { archivedAmong } from './hands/queries';
export { type ArchivedRecord, archivedRecordOf, seatKindOf } from './hands/record';
export * from './hands/replay';
export { type HandSearch, SEARCH_TIME_LIMIT_MS } from './hands/search';
export { ImportLedger, removalsIn } from './imports/ledger';
export type { AwaitedEntries, ImportState } from './imports/queries';
export { Matches } from './matches/matches';
export { foldBatch, type PlacedCommit, scoredHandIds } from './projector/batch-fold';
export { erasedPlayerIds, erasedStreams, forgetting } from './projector/erasures';
export { PROJECTION_FORMAT } from './projector/models';
export { MODEL_COLLECTIONS } from './projector/models';
export { reseating, unfolding } from './projector/refolding';
export { type TableState } from './projector/table-fold';
export { ratedUpTo, ratingsFold } from './ratings/catch-up';
export { PROVISIONAL_MATCHES, PROVISIONAL_OPPONENTS } from './ratings/opponents';
export {
  type Leaderboard,
  type LeaderboardEntry,
  rankedPage,
  type Rating,
  type RatingChange,
  Ratings,
} from './ratings/queries';
export { ERASED_PLAYERS } from './relay/documents';
export { readPositions, rewindRelay } from './relay/positions';
export { republishResults } from './relay/republish';
export { startRelayAndRater } from './relay/start';
export { relayedUpTo } from './relay/status';
export * from './statistics';
export { latestSeats } from './statistics/latest-seats';
export { PastTournaments } from './tournaments/past-tournaments';
export { watchStorage } from './watch-storage';
export { type Projecting, startProjecting } from './start';
