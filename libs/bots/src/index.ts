export { askBot, type BotAnswer, type BotRequest, chooseMove } from './ask-bot';
export { type BotView, botViewOf, type Happening, type Memory } from './bot-view';
export { Chance } from './chance';
export { BOT_LEVELS, type BotLevel, USUAL_BOT_LEVEL } from './levels';
export { EXPERT_PLAYOUTS } from './search/expert-bot';
export { Playout } from './search/playout';
export { Sampler } from './search/sampler';
export { type Budget, chancesOfMoves, type MoveChance } from './search/trials';
export { mostUrgent } from './urgency';
