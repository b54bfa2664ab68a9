import { unlessRefused } from '@gaigel/refusal';
import { OPTION_CATALOGUE, OPTION_NAMES, PRESET_NAMES, PRESETS } from '@gaigel/rules';
import { resolveTableRules, type TableRules } from '@gaigel/table';
import { Args, Query, Resolver } from '@nestjs/graphql';
import { withoutNulls } from '../../transport/graphql/fields';
import { PresetType, RuleOptionType, RulesInput, RulesType } from './rules.types';

@Resolver()
export class RulesResolver {
  @Query(() => [PresetType], { description: 'Lists every preset of the rules.' })
  presets(): PresetType[] {
    return PRESET_NAMES.map((name) => ({
      ...PRESETS[name],
      name,
      options: this.rules({ preset: name }).options,
    }));
  }

  @Query(() => [RuleOptionType], {
    description:
      'Lists every option of the rules with its values, so that a client can build a form for house rules.',
  })
  ruleOptions(): RuleOptionType[] {
    return OPTION_NAMES.map((name) => {
      const { description, values } = OPTION_CATALOGUE[name];
      return { name, description, values: values.map(String) };
    });
  }

  @Query(() => RulesType, {
    description:
      'Resolves a preset and departures from it into the value of every option. An invalid choice fails with `INVALID_INPUT`.',
  })
  rules(@Args('input', { description: 'A preset and departures from it.' }) input: RulesInput): TableRules {
    return unlessRefused(resolveTableRules(withoutNulls(input)));
  }
}
