import { invalidInput, Refusal } from '@gaigel/refusal';
import { resolveRules, sideCount, DEFAULT_NOTICE_CHANCE } from '@gaigel/rules';
import { RATED_DEFAULTS, ratedSettingsRefusal } from './rated';
import type { MatchFormat, TableRules, TableSettings } from './settings';

export const SETTING_RANGES = {
  pool: { min: 1, max: 100 },
  hands: { min: 1, max: 100 },
  clockSeconds: { min: 3, max: 3600 },
  noticeChance: { min: 0, max: 1 },
} as const;

export const DEFAULT_MATCH_LENGTH = 10;

export const DEFAULT_SETTINGS: Omit<TableSettings, 'rules' | 'format'> = {
  seating: 'fixed',
  showPoints: false,
  knocking: true,
  winken: true,
  noticeChance: DEFAULT_NOTICE_CHANCE,
  clockSeconds: null,
  onLeave: 'bot',
  visibility: 'public',
  onlookers: true,
  rated: false,
};

/** A setting that is left out takes its default. */
export type SettingsRequest = Partial<Omit<TableSettings, 'rules'>> & { rules?: Record<string, unknown> };

function outOfRange(name: keyof typeof SETTING_RANGES, value: number | null): Refusal | null {
  const { min, max } = SETTING_RANGES[name];
  if (value === null || (value >= min && value <= max)) return null;
  return invalidInput(name, `${name} must be from ${min} to ${max}, not ${value}.`);
}

export function formatRefusal(format: MatchFormat, sides: number): Refusal | null {
  if (format.kind === 'hands') return outOfRange('hands', format.hands);
  if (sides > 2)
    return invalidInput(
      'format',
      'Three players play a fixed number of hands, not for Deckel or Striche.',
      'FORMAT_NOT_FOR_THREE',
    );
  return outOfRange('pool', format.pool);
}

export function resolveTableRules(request: Record<string, unknown> = {}): TableRules | Refusal {
  const rules = resolveRules(request);
  return rules.ok
    ? { preset: rules.preset, options: rules.options }
    : invalidInput(rules.option ?? 'rules', rules.message);
}

export function resolveSettings(request: SettingsRequest): TableSettings | Refusal {
  const rules = resolveTableRules(request.rules);
  if (rules instanceof Refusal) return rules;

  const { players } = rules.options;
  const sides = sideCount(players);
  const format: MatchFormat =
    request.format ??
    (sides === 2
      ? { kind: 'deckel', pool: DEFAULT_MATCH_LENGTH }
      : { kind: 'hands', hands: DEFAULT_MATCH_LENGTH });
  const settings = { ...DEFAULT_SETTINGS, ...(request.rated && RATED_DEFAULTS), ...request, rules, format };
  return (
    formatRefusal(format, sides) ??
    outOfRange('clockSeconds', settings.clockSeconds) ??
    ratedSettingsRefusal(settings) ??
    outOfRange('noticeChance', settings.noticeChance) ?? {
      ...settings,
      winken: settings.winken && players > sides,
      onlookers: settings.onlookers && settings.visibility === 'public',
    }
  );
}
