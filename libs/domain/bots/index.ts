export { playDeal, winRateOf } from './arena/arena';
export { playBotHand, shuffledDeal } from './arena/bot-hand';
export {
  askBot,
  BOT_LEVELS,
  type BotAnswer,
  type BotLevel,
  type BotRequest,
  chooseMove,
  DEFAULT_BOT_LEVEL,
  mostUrgent,
} from './ask-bot';
export { type BotView, botViewOf, type HistoryEvent } from './common/bot-view';
export { Rng } from './common/rng';
export { meldAndCall, Playout } from './search/playout';
export { Sampler } from './search/sampler';
export { type ExpertHint, expertHint } from './search/expert-hint';
export * from './review';
