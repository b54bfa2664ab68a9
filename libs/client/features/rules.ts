import {
  PresetsDocument,
  type PresetsQuery,
  ResolveRulesDocument,
  ResolveSettingsDocument,
  RuleOptionsDocument,
  type RuleOptionsQuery,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { Rules, RulesInput, TableSettings, TableSettingsInput } from '../graphql/types';

export type Preset = PresetsQuery['presets'][number];
export type RuleOption = RuleOptionsQuery['ruleOptions'][number];

export class RulesApi {
  constructor(private readonly api: Api) {}

  presets(): Promise<Preset[]> {
    return this.api.query(PresetsDocument, {});
  }

  options(): Promise<RuleOption[]> {
    return this.api.query(RuleOptionsDocument, {});
  }

  /** Resolves a preset and the departures from it into the value of every option. */
  resolve(input: RulesInput): Promise<Rules> {
    return this.api.query(ResolveRulesDocument, { input });
  }

  /** Checks settings without creating a table. If they are invalid, the error's `field` names the one at fault. */
  resolveSettings(input: TableSettingsInput): Promise<TableSettings> {
    return this.api.query(ResolveSettingsDocument, { input });
  }
}
