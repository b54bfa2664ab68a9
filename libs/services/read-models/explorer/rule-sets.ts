// Each kind of decision has these totals for each preset and table size:
//   kind/preset/players/plain               the hands that follow the preset
//   kind/preset/players/house               all hands with house rules
//   kind/preset/players/house/autoAus=true  the hands with exactly these departures from the preset
// So a usual hand counts in one document, and only a question about house rules reads the third sort.
import {
  OPTION_NAMES,
  PRESET_NAMES,
  type PresetName,
  PRESETS,
  resolveRules,
  type RuleOptions,
} from '@gaigel/rules';
import type { DecisionKind } from './decisions';

/** A preset at one table size, without house rules. */
export interface PlainRules {
  preset: PresetName;
  options: RuleOptions;
}

export const PLAIN_RULES: PlainRules[] = PRESET_NAMES.flatMap((preset) =>
  PRESETS[preset].playerCounts.flatMap((players) => {
    const rules = resolveRules({ preset, players });
    return rules.ok ? [{ preset, options: rules.options }] : [];
  }),
);

export function plainIdOf(kind: DecisionKind, { preset, options }: PlainRules): string {
  return `${kind}/${preset}/${options.players}/plain`;
}

export function houseIdOf(kind: DecisionKind, { preset, options }: PlainRules): string {
  return `${kind}/${preset}/${options.players}/house`;
}

/** The totals in which a decision under these rules counts. */
export function totalsIdsOf(kind: DecisionKind, preset: PresetName, options: RuleOptions): string[] {
  const plain = PLAIN_RULES.find(
    (each) => each.preset === preset && each.options.players === options.players,
  );
  if (!plain) throw new TypeError('A hand has a preset that is not played at its table size.');
  const departures = OPTION_NAMES.filter((name) => options[name] !== plain.options[name]);
  if (departures.length === 0) return [plainIdOf(kind, plain)];
  const houseId = houseIdOf(kind, plain);
  return [houseId, `${houseId}/${departures.map((name) => `${name}=${options[name]}`).join()}`];
}

/**
 * Whether the hands of a total were played with the wanted options. It does not apply to the total of all house
 * rules.
 */
export function hasOptions(totalsId: string, plain: PlainRules, wanted: Partial<RuleOptions>): boolean {
  const departures = totalsId.split('/')[4]?.split(',') ?? [];
  const values = new Map(departures.map((departure) => departure.split('=') as [string, string]));
  return OPTION_NAMES.every(
    (name) =>
      wanted[name] === undefined ||
      String(wanted[name]) === (values.get(name) ?? String(plain.options[name])),
  );
}
