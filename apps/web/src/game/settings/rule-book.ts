import type { Preset, PresetName, RuleOption, RuleOptions, Rules } from '@gaigel/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OptionName } from '../../shared/language/rule-options';
import { client } from '../../shared/session/client';

export interface RuleBook {
  presets: Preset[];
  /** Without the number of players, which is asked for apart. */
  houseRules: RuleOption[];
}

async function readRuleBook(): Promise<RuleBook> {
  const [presets, options] = await Promise.all([client.rules.presets(), client.rules.options()]);
  return { presets, houseRules: options.filter(({ name }) => name !== 'players') };
}

export function useRuleBook(): UseQueryResult<RuleBook> {
  return useQuery({ queryKey: ['ruleBook'], queryFn: readRuleBook, staleTime: Infinity });
}

/** What a preset holds at a table of this size. Undefined while loading, and for a size that it does not allow. */
export function usePresetOptions(preset: PresetName, players: number): RuleOptions | undefined {
  return useQuery({
    queryKey: ['preset', preset, players],
    queryFn: () => client.rules.resolve({ preset, players }),
    staleTime: Infinity,
  }).data?.options;
}

export function departuresFrom(usual: RuleOptions, options: RuleOptions): OptionName[] {
  return (Object.keys(usual) as OptionName[]).filter((name) => options[name] !== usual[name]);
}

/** The options in which the rules differ from their preset; none until that is known. */
export function useDepartures({ preset, options }: Rules): OptionName[] {
  const usual = usePresetOptions(preset, options.players);
  return usual ? departuresFrom(usual, options) : [];
}
