import {
  PresetsDocument,
  type PresetsQuery,
  ResolveRulesDocument,
  RuleOptionsDocument,
  type RuleOptionsQuery,
} from '../operations.generated';
import type { Api } from '../transport/api';
import type { Rules, RulesInput } from '../types';

export class RuleBook {
  constructor(private readonly api: Api) {}

  presets(): Promise<PresetsQuery['presets']> {
    return this.api.query(PresetsDocument, {});
  }

  options(): Promise<RuleOptionsQuery['ruleOptions']> {
    return this.api.query(RuleOptionsDocument, {});
  }

  /** Spells out a preset and the departures from it. */
  resolve(input: RulesInput): Promise<Rules> {
    return this.api.query(ResolveRulesDocument, { input });
  }
}
