import type { Preset, PresetName, RuleOption, RuleOptions, Rules } from '@gaigel/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OptionName } from '../../shared/language/rule-options';
import { client } from '../../shared/session/client';

export interface RuleBook {
  presets: Preset[];
  /** The rule options but for the number of players, which the forms ask for separately. */
  houseRules: RuleOption[];
}

async function readRuleBook(): Promise<RuleBook> {
  const [presets, options] = await Promise.all([client.rules.presets(), client.rules.options()]);
  return { presets, houseRules: options.filter(({ name }) => name !== 'players') };
}

export function useRuleBook(): UseQueryResult<RuleBook> {
  return useQuery({ queryKey: ['ruleBook'], queryFn: readRuleBook, staleTime: Infinity });
}

/**
 * Returns a preset's options at a table of this size. They are undefined while loading, and for a size that the preset
 * does not allow.
 */
export function usePresetOptions(preset: PresetName, players: number): RuleOptions | undefined {
  return useQuery({
    queryKey: ['preset', preset, players],
    queryFn: () => client.rules.resolve({ preset, players }),
    staleTime: Infinity,
  }).data?.options;
}

export function departuresFrom(presetOptions: RuleOptions, options: RuleOptions): OptionName[] {
  return (Object.keys(presetOptions) as OptionName[]).filter((name) => options[name] !== presetOptions[name]);
}

/** Returns the options in which the rules differ from their preset. The list is empty until the preset has loaded. */
export function useDepartures({ preset, options }: Rules): OptionName[] {
  const presetOptions = usePresetOptions(preset, options.players);
  return presetOptions ? departuresFrom(presetOptions, options) : [];
}
