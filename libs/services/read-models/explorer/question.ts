import { invalidInput } from '@gaigel/refusal';
import { OPTION_CATALOGUE, type PresetName, type RuleOptions } from '@gaigel/rules';
import { checkOptions } from '../common/query-checks';
import type { DecisionKind } from './decisions';

const MAX_CARDS_HELD = Math.max(...OPTION_CATALOGUE.handSize.values);

export interface DecisionQuestion {
  kind: DecisionKind;
  preset?: PresetName;
  /** The table size is one of the options. A key is present only if it has a value. */
  options?: Partial<RuleOptions>;
  trumpsHeld?: number;
  acesHeld?: number;
}

/** Throws a `Refusal` at a question that no hand could answer. */
export function checkQuestion(question: DecisionQuestion): void {
  checkOptions(question.options ?? {});
  for (const field of ['trumpsHeld', 'acesHeld'] as const) {
    const count = question[field];
    if (count === undefined) continue;
    if (question.kind === 'cut')
      throw invalidInput(field, `The cutter decides before the deal, so "${field}" cannot narrow a cut.`);
    if (count < 0 || count > MAX_CARDS_HELD)
      throw invalidInput(field, `"${field}" must be from 0 to ${MAX_CARDS_HELD}, not ${count}.`);
  }
}
