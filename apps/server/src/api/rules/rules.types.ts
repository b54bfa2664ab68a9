import {
  OPTION_CATALOGUE,
  OPTION_NAMES,
  type OptionName,
  type PresetName,
  type RuleOptions,
} from '@gaigel/rules';
import { InputType, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField, enumOf, NullableField } from '../../transport/graphql/fields';
import { HouseRuleEnum, PresetEnum } from './game-enums';

@ObjectType('RuleOptions', { description: 'The value of every option.' })
class RuleOptionsType {}

@InputType({ description: 'A preset, and the options in which the table departs from it.' })
export class RulesInput {
  @NullableField(() => PresetEnum, 'By default `standard`.')
  preset?: PresetName | null;
}

@InputType({ description: 'The values that options must have. Those left out may have any.' })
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
  @NonNullField(() => PresetEnum, 'The preset that they started from.')
  preset!: PresetName;

  @NonNullField(() => RuleOptionsType, 'What holds, with all departures from the preset.')
  options!: RuleOptions;
}

@ObjectType('Preset', { description: 'A named set of option values.' })
export class PresetType {
  @NonNullField(() => PresetEnum, 'Its name in `RulesInput`.')
  name!: PresetName;

  @NonNullField(() => String, 'Where it is played, and what marks it.')
  description!: string;

  @NonNullField(() => [Int], 'The table sizes that it allows.')
  playerCounts!: readonly number[];

  @NonNullField(
    () => RuleOptionsType,
    'Its values at its usual table size. `Query.rules` gives them for another.',
  )
  options!: RuleOptions;
}

@ObjectType('RuleOption', { description: 'One house rule that a table can set.' })
export class RuleOptionType {
  @NonNullField(() => HouseRuleEnum, 'Its field in `RulesInput` and `RuleOptions`.')
  name!: OptionName;

  @NonNullField(() => String, 'What it does, for players.')
  description!: string;

  @NonNullField(() => [String], 'Its allowed values, as text: `true`, `4`, `onLead`.')
  values!: string[];
}
