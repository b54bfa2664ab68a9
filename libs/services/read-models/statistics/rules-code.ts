import {
  OPTION_CATALOGUE,
  OPTION_NAMES,
  PRESET_NAMES,
  type PresetName,
  type RuleOptions,
} from '@gaigel/rules';

type Rules = RuleOptions & { preset: PresetName };

/** The preset and each option are one digit of the code, whose base is the count of its values. */
const DIGITS: [name: keyof Rules, values: readonly unknown[]][] = [
  ['preset', PRESET_NAMES],
  ...OPTION_NAMES.map((name): [keyof Rules, readonly unknown[]] => [name, OPTION_CATALOGUE[name].values]),
];

/**
 * Encodes a preset and all options as a short word, for ids and field names. The codes change when an option gains a
 * value.
 */
export function codeOf(rules: Rules): string {
  let number = 0;
  for (const [name, values] of DIGITS) {
    const digit = values.indexOf(rules[name]);
    if (digit < 0) throw new TypeError('An option has an unknown value.');
    number = number * values.length + digit;
  }
  return number.toString(36);
}

export function rulesOf(code: string): Rules {
  const rules: Partial<Record<keyof Rules, unknown>> = {};
  let number = parseInt(code, 36);
  for (const [name, values] of DIGITS.toReversed()) {
    rules[name] = values[number % values.length];
    number = Math.floor(number / values.length);
  }
  return rules as Rules;
}
