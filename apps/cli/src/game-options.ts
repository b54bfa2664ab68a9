import { DEFAULT_PRESET, PRESET_NAMES, type PresetName, resolveRules, type RuleOptions } from '@gaigel/rules';
import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const count = Number(text);
    if (/^\d{1,15}$/.test(text) && count >= min && count <= max) return count;
    throw new InvalidArgumentError(
      `It must be a whole number from ${min}${max === Infinity ? '' : ` to ${max}`}.`,
    );
  };
}

export function countUpTo(max: number): (text: string) => number {
  return wholeNumber(1, max);
}

export function playersOption(): Option {
  return new Option(
    '--players <n>',
    "the number of players: 2, 3, 4 or 6 (default: the preset's usual size)",
  ).argParser(countUpTo(Infinity));
}

export function presetOption(): Option {
  return new Option('--preset <name>', 'the preset of the rules')
    .choices(PRESET_NAMES)
    .default(DEFAULT_PRESET);
}

export function rulesOf(preset: PresetName, players: number | undefined): RuleOptions {
  const rules = resolveRules({ preset, players });
  if (!rules.ok) throw new Error(rules.message);
  return rules.options;
}
