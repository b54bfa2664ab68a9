import type { TournamentKind, TournamentSettings, TournamentSettingsInput } from '@gaigel/client';
import { formatInputOf, type RulesRequest, rulesRequestOf } from '../../lobby/new-table/draft';
import { client } from '../../../shared/session/client';

/** The settings as the form holds them. */
export type Plan = Omit<TournamentSettings, 'rules'> & { rules: RulesRequest };

export async function planOf(settings: TournamentSettings): Promise<Plan> {
  return { ...settings, rules: await rulesRequestOf(settings.rules) };
}

export function inputOf(plan: Plan): TournamentSettingsInput {
  return { ...plan, format: formatInputOf(plan.format) };
}

/** Asks the server for the default settings of each kind of tournament. */
export async function defaultPlans(): Promise<Record<TournamentKind, Plan>> {
  const defaultOf = (kind: TournamentKind): Promise<Plan> =>
    client.tournaments.resolveSettings({ kind }).then(planOf);
  const [preisgaigel, kreuzgaigel] = await Promise.all([defaultOf('preisgaigel'), defaultOf('kreuzgaigel')]);
  return { preisgaigel, kreuzgaigel };
}
