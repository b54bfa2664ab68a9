import type { TournamentKind, TournamentSettings, TournamentSettingsInput } from '@gaigel/client';
import { formatInputOf, type RulesRequest, rulesRequestOf } from '../../lobby/new-table/draft';
import { sumsScores } from '../formats';
import { client } from '../../../shared/session/client';

/** The settings as the form holds them. */
export type Plan = Omit<TournamentSettings, 'rules'> & { rules: RulesRequest };

export async function planOf(settings: TournamentSettings): Promise<Plan> {
  return { ...settings, rules: await rulesRequestOf(settings.rules) };
}

export function inputOf(plan: Plan): TournamentSettingsInput {
  return { ...plan, format: formatInputOf(plan.format) };
}

export const SCORINGS: Record<TournamentKind, Plan['scoring'][]> = {
  preisgaigel: ['prizePoints', 'handsWon'],
  kreuzgaigel: ['matchesWon', 'handsWon', 'stakes'],
};

/** Changes a plan, along with the settings that would no longer go with it. */
export function changed(before: Plan, change: Partial<Plan>, defaults: Record<TournamentKind, Plan>): Plan {
  const plan = { ...before, ...change };
  if (plan.kind !== before.kind) {
    const { rules, format, partners, scoring } = defaults[plan.kind];
    Object.assign(plan, { rules, format, partners, scoring });
  }
  if (sumsScores(plan) && plan.format.kind !== 'hands') plan.format = defaults.preisgaigel.format;
  // People who are entered by name have not asked to be listed in public.
  return change.cards === 'real' ? { ...plan, access: 'invitation', nextRound: 'onWord' } : plan;
}

/** Asks the server for the default settings of each kind of tournament. */
export async function defaultPlans(): Promise<Record<TournamentKind, Plan>> {
  const defaultOf = (kind: TournamentKind): Promise<Plan> =>
    client.tournaments.resolveSettings({ kind }).then(planOf);
  const [preisgaigel, kreuzgaigel] = await Promise.all([defaultOf('preisgaigel'), defaultOf('kreuzgaigel')]);
  return { preisgaigel, kreuzgaigel };
}
