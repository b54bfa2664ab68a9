import type { PresetName, RuleOptions, Rules } from '@gaigel/client';
import { queryOptions, useQuery } from '@tanstack/react-query';
import type { OptionName } from '../language/rule-options';
import { client } from '../session/client';

/** What a preset holds at a table of this size. */
export function presetQuery(preset: PresetName, players: number): ReturnType<typeof queryOptions<Rules>> {
  return queryOptions<Rules>({
    queryKey: ['preset', preset, players],
    queryFn: () => client.rules.resolve({ preset, players }),
    staleTime: Infinity,
  });
}

export function departuresFrom(usual: RuleOptions, options: RuleOptions): OptionName[] {
  return (Object.keys(options) as OptionName[]).filter((name) => options[name] !== usual[name]);
}

/** The options in which the rules differ from their preset; none until that is known. */
export function useDepartures({ preset, options }: Rules): OptionName[] {
  const usual = useQuery(presetQuery(preset, options.players)).data;
  return usual ? departuresFrom(usual.options, options) : [];
}
