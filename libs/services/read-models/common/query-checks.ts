import { invalidInput } from '@gaigel/refusal';
import { OPTION_CATALOGUE, OPTION_NAMES, type RuleOptions } from '@gaigel/rules';

const LAST_YEAR = 9999;

/** Refuses an empty period, and years of more than four digits, for which times cannot be compared as text. */
export function checkPeriod(period: { from?: Date; until?: Date }): void {
  for (const field of ['from', 'until'] as const) {
    const year = period[field]?.getUTCFullYear() ?? 0;
    if (!(year >= 0 && year <= LAST_YEAR))
      throw invalidInput(field, `"${field}" must be in the years 0 to ${LAST_YEAR}.`);
  }
  if (period.from && period.until && period.from >= period.until)
    throw invalidInput('until', '"until" is not included, so it must be later than "from".');
}

export function checkOptions(options: Partial<RuleOptions>): void {
  for (const name of OPTION_NAMES) {
    const value = options[name];
    const allowed: readonly unknown[] = OPTION_CATALOGUE[name].values;
    if (value !== undefined && !allowed.includes(value))
      throw invalidInput(name, `"${name}" must be one of ${allowed.join(', ')}.`);
  }
}

/** A private hand or match is for its players alone. */
export function maySee(
  viewerId: string | null,
  document: { visibility: string; playerIds: string[] },
): boolean {
  return document.visibility === 'public' || (viewerId !== null && document.playerIds.includes(viewerId));
}
