// This is the entry point of `gaigel/bots`. Every name here is promised for good; the other libraries use
// index.ts.
export { type ArenaOptions, type Contestant, runArena } from './arena/run-arena';
export type { ArenaOutcome, ArenaRecord } from './arena/arena';
export { BOT_LEVELS, type BotLevel } from './ask-bot';
export type { Observation } from './common/bot-view';
export { houseBot } from './protocol/house-bot';
export type { Bot, BotMessage, SeatView, SendSignal } from './protocol/messages';
