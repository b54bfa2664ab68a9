export type { CardKind, Choice, Decider, DecisionKind, HandDecision } from './decisions';
export {
  type ChoiceFigures,
  type DecisionExample,
  type DecisionFigures,
  type DecisionReport,
  EXAMPLES_PER_CHOICE,
  Explorer,
} from './explorer';
export { RULE_SETS_TIMEOUT_MS } from './totals';
