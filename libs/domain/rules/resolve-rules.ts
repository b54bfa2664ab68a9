import { OPTION_CATALOGUE, OPTION_NAMES, type OptionName, type RuleOptions } from './options';
import { DEFAULT_PRESET, PRESET_NAMES, type PresetName, PRESETS, STANDARD_OPTIONS } from './presets';
import { oneOf, quoted } from './wording';

export interface InvalidRules {
  ok: false;
  message: string;
  /** The option that is at fault, or null if the preset is. */
  option: string | null;
}

export type ResolvedRules = { ok: true; preset: PresetName; options: RuleOptions } | InvalidRules;

const NEED_FIVE_CARDS = ['fiveSevens', 'aufDissle', 'aufFarbe'] as const;

/** Expands `{preset?, players?, ...overrides}` into all options. A key that is null or undefined counts as left out. */
export function resolveRules(input: Record<string, unknown>): ResolvedRules {
  const { preset: wanted, ...rest } = input;
  const preset = PRESET_NAMES.find((name) => name === (wanted ?? DEFAULT_PRESET));
  if (preset === undefined) {
    return invalid(null, `There is no preset ${quoted(wanted)}; choose ${oneOf(PRESET_NAMES)}.`);
  }

  const given = Object.entries(rest).filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of given) {
    const fault = faultInOption(name, value);
    if (fault) return fault;
  }

  const overrides = Object.fromEntries(given) as Partial<RuleOptions>;
  const base = { ...STANDARD_OPTIONS, ...PRESETS[preset].options };
  const forTable = PRESETS[preset].optionsByPlayers?.[overrides.players ?? base.players];
  const options = { ...base, ...forTable, ...overrides };
  return faultInCombination(preset, options) ?? { ok: true, preset, options };
}

function faultInOption(name: string, value: unknown): InvalidRules | null {
  if (!Object.hasOwn(OPTION_CATALOGUE, name)) {
    const meant = OPTION_NAMES.find((known) => known.toLowerCase() === name.trim().toLowerCase());
    return invalid(name, `There is no option ${quoted(name)}${meant ? `; it is spelled ${meant}` : ''}.`);
  }
  const { values } = OPTION_CATALOGUE[name as OptionName];
  if (values.some((allowed) => allowed === value)) return null;
  return invalid(name, `The option ${name} must be ${oneOf(values)}, not ${quoted(value)}.`);
}

function faultInCombination(preset: PresetName, options: RuleOptions): InvalidRules | null {
  const { playerCounts } = PRESETS[preset];
  if (!playerCounts.includes(options.players)) {
    return invalid(
      'players',
      `The preset ${preset} is for ${oneOf(playerCounts)} players, not ${options.players}.`,
    );
  }
  if (options.handSize === 5) return null;
  if (options.players !== 6) {
    return invalid('handSize', `A handSize of 4 needs six players, not ${options.players}.`);
  }
  const excluded = NEED_FIVE_CARDS.find((name) => options[name]);
  if (excluded === undefined) return null;
  return invalid(excluded, `The option ${excluded} needs a handSize of 5, but these rules deal 4 cards.`);
}

function invalid(option: string | null, message: string): InvalidRules {
  return { ok: false, message, option };
}
