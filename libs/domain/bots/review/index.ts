export { chancesAfter } from './chances';
export { type Answer, couldHaveWon, POSITIONS_PER_SAMPLE } from './could-have-won';
export { type Decision, judgeDecision, type Mark, MARKS } from './decision';
export type { Missed } from './missed';
export * from './review';
export { type History, timelineOf } from './timeline';
