import { unlessRefused } from '@gaigel/refusal';
import { OPTION_CATALOGUE, OPTION_NAMES, PRESET_NAMES, PRESETS } from '@gaigel/rules';
import { resolveTableRules, type TableRules, type TableSettings } from '@gaigel/table';
import { Args, Query, Resolver } from '@nestjs/graphql';
import { withoutNulls } from '../../transport/graphql/fields';
import { settingsOf, TableSettingsInput, TableSettingsType } from '../play/tables/settings.types';
import { PresetType, RuleOptionType, RulesInput, RulesType } from './rules.types';

@Resolver()
export class RulesResolver {
  @Query(() => [PresetType], { description: 'Every preset.' })
  presets(): PresetType[] {
    return PRESET_NAMES.map((name) => ({
      ...PRESETS[name],
      name,
      options: this.rules({ preset: name }).options,
    }));
  }

  @Query(() => [RuleOptionType], { description: 'Every option, to build a house-rule form from.' })
  ruleOptions(): RuleOptionType[] {
    return OPTION_NAMES.map((name) => {
      const { description, values } = OPTION_CATALOGUE[name];
      return { name, description, values: values.map(String) };
    });
  }

  @Query(() => RulesType, { description: 'Spells out a choice of rules. Fails with `INVALID_INPUT`.' })
  rules(@Args('input', { description: 'A preset and departures from it.' }) input: RulesInput): TableRules {
    return unlessRefused(resolveTableRules(withoutNulls(input)));
  }

  @Query(() => TableSettingsType, {
    description:
      'Spells out settings as `createTable` would, and makes no table. Fails with `INVALID_INPUT`.',
  })
  tableSettings(
    @Args('input', { type: () => TableSettingsInput, nullable: true, description: 'What is to be tried.' })
    input?: TableSettingsInput | null,
  ): TableSettings {
    return settingsOf(input);
  }
}
