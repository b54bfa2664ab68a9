export type { BotView } from './bot-view';
export { BOT_LEVELS, type BotLevel } from './levels';
export { chooseMove } from './simple/choose-move';
