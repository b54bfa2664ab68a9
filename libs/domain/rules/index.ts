export * from './cards';
export * from './events';
export * from './moves';
export * from './options';
export * from './presets';
export * from './result';
export * from './winken';
export { resolveRules } from './resolve-rules';
export { RULES_REVISION, WINNING_POINTS } from './ruleset';
export { DOUBLE, SINGLE, worthOf } from './scoring';
export { forehandOf, numbersBelow, sideCount, sideOf } from './seats';

// These play and replay a hand.
export { type Deal, dealHand } from './deal';
export { decideMove } from './decide';
export { evolveHand, isHandEvent } from './evolve';
export { cloneHand, type Hand, turnOf } from './hand';
export { legalMoves, type RefusedCard, refusedCards } from './legality';
export { REFUSALS, type RuleId } from './refusals';

// These give what a viewer may know.
export { type HandViewer, seeHandEvent, type SeenCardPlayed, type SeenHandEvent } from './seen-events';
export {
  type HandView,
  pointsBySide,
  revealCards,
  type RevealedCards,
  type SeenTrick,
  viewHand,
} from './view';

// These read, write and referee hand records.
export { parseMove, printMove, type SeatedMove } from './notation';
export { type ParsedHandRecord, parseHandRecord } from './parse-record';
export { HAND_RECORD_FORMAT, type HandRecord, moveBehind, recordOf } from './record';
export { type IllegalMove, type RefereedHand, refereeRecord, verdictOf } from './referee';

export * from './for-search';
