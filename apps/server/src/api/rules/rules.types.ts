import {
  OPTION_CATALOGUE,
  OPTION_NAMES,
  type OptionName,
  type PresetName,
  type RuleOptions,
} from '@gaigel/rules';
import { InputType, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { HouseRuleEnum, PresetEnum } from './game-enums';

@ObjectType('RuleOptions', { description: 'The value of every option.' })
class RuleOptionsType {}

@InputType({ description: 'A preset, and the options in which the table departs from it.' })
export class RulesInput {
  @NullableField(() => PresetEnum, 'The preset to start from. The default is `standard`.')
  preset?: PresetName | null;
}

@InputType({
  description: 'The values that the options must have. An option that is left out may have any value.',
})
export class OptionsFilter {}

function typeOfOption(name: OptionName): object {
  const { values, description } = OPTION_CATALOGUE[name];
  if (typeof values[0] === 'boolean') return Boolean;
  if (typeof values[0] === 'number') return Int;
  return enumOf(name.charAt(0).toUpperCase() + name.slice(1), description, values.map(String));
}

// These types follow from the catalogue, so a new option needs no change here.
for (const name of OPTION_NAMES) {
  const type = typeOfOption(name);
  const { description } = OPTION_CATALOGUE[name];
  NonNullField(() => type, description)(RuleOptionsType.prototype, name);
  NullableField(() => type, description)(RulesInput.prototype, name);
  NullableField(() => type, description)(OptionsFilter.prototype, name);
}

@ObjectType('Rules', { description: 'The rules of a table or a hand.' })
export class RulesType {
  @NonNullField(() => PresetEnum, 'The preset that the rules started from.')
  preset!: PresetName;

  @NonNullField(() => RuleOptionsType, 'The value of every option, including the departures from the preset.')
  options!: RuleOptions;
}

@ObjectType('Preset', { description: 'A named set of option values.' })
export class PresetType {
  @NonNullField(() => PresetEnum, 'The name of the preset in `RulesInput`.')
  name!: PresetName;

  @NonNullField(() => String, 'Where the preset is played, and what sets it apart.')
  description!: string;

  @NonNullField(() => [Int], 'The table sizes that the preset allows.')
  playerCounts!: readonly number[];

  @NonNullField(
    () => RuleOptionsType,
    "The preset's options at its usual table size. `Query.rules` gives them for another size.",
  )
  options!: RuleOptions;
}

@ObjectType('RuleOption', { description: 'One house rule that a table can set.' })
export class RuleOptionType {
  @NonNullField(() => HouseRuleEnum, "The name of the option's field in `RulesInput` and `RuleOptions`.")
  name!: OptionName;

  @NonNullField(() => String, 'What the option does, in words for players.')
  description!: string;

  @NonNullField(() => [String], "The option's allowed values as text, such as `true`, `4` or `onLead`.")
  values!: string[];
}
