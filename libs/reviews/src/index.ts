export { type Accuracy, HANDS_FOR_ACCURACY } from './accuracy';
export { REVIEWS, SUMMARIES } from './documents';
export type { ReviewProgress } from './queue';
export { HOLD_MS } from './hold';
export { QUESTION_PATIENCE_MS, QUESTIONS_AT_ONCE, Reviews } from './reviews';
