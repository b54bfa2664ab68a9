// This is the entry point of `gaigel/rules`. Every name here is promised for good; the other libraries use
// index.ts.
export {
  type Card,
  cardName,
  CARDS,
  PACK,
  pointsOf,
  type Rank,
  rankOf,
  RANKS,
  type Suit,
  suitName,
  suitOf,
  SUITS,
} from './cards';
export { type Move, type Opening, OPENINGS, type Verb, VERBS } from './moves';
export { OPTION_CATALOGUE, OPTION_NAMES, type OptionName, type RuleOptions } from './options';
export { type Preset, PRESET_NAMES, type PresetName, PRESETS, STANDARD_OPTIONS } from './presets';
export { type InvalidRules, type ResolvedRules, resolveRules } from './resolve-rules';
export { RULES_REVISION, WINNING_POINTS } from './ruleset';
export { forehandOf, sideCount, sideOf } from './seats';

// These play and replay a hand.
export { type Deal, dealHand } from './deal';
export { decideMove, type MoveDecision } from './decide';
export type * from './events';
export { evolveHand } from './evolve';
export { type Hand, type SeenMeld, turnOf } from './hand';
export { legalMoves, type RefusedCard, refusedCards } from './legality';
export { RULE_IDS, type RuleId } from './refusals';
export { END_REASONS, type EndReason, type HandResult } from './result';

// These give what a viewer may know.
export {
  type HandViewer,
  seeHandEvent,
  type SeenCardPlayed,
  type SeenCardsDealt,
  type SeenCardsDrawn,
  type SeenHandEvent,
} from './seen-events';
export { type HandView, type SeenPlay, type SeenTrick, viewHand } from './view';

// These read, write and referee hand records.
export { parseCard, type ParsedMove, parseMove, printMove, type SeatedMove } from './notation';
export { type ParsedHandRecord, parseHandRecord, type RecordedHand } from './parse-record';
export { HAND_RECORD_FORMAT, type HandRecord, recordOf } from './record';
export { type IllegalMove, type RefereedHand, refereeRecord, type Verdict, verdictOf } from './referee';
