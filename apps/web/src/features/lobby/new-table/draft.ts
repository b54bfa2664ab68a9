import type { PresetName, RuleOptions, Rules, TableSettings, TableSettingsInput } from '@gaigel/client';
import { departuresFrom } from '../../../game/settings/rule-book';
import { hasPartners } from '../../../game/settings/setting-words';
import { client } from '../../../shared/session/client';

export type RulesRequest = Partial<RuleOptions> & { preset: PresetName; players: number };

export type Format = TableSettings['format'];

/**
 * The settings that the player has chosen. What is left out follows the server's defaults, which depend on the rest.
 */
export type SettingsDraft = Partial<Omit<TableSettings, 'rules'>> & { rules: RulesRequest };

/** A draft, with the complete settings that the server resolves it to. */
export interface Proposal {
  draft: SettingsDraft;
  settings: TableSettings;
}

export interface FieldsProps {
  /** The draft, laid over the settings that the server last accepted. */
  shown: Omit<TableSettings, 'rules'> & { rules: RulesRequest };
  onChange: (change: Partial<SettingsDraft>) => void;
}

export function formatOf(kind: Format['kind'], length: number): Format {
  return kind === 'hands' ? { kind, hands: length, pool: null } : { kind, hands: null, pool: length };
}

export function lengthOf({ pool, hands }: Format): number {
  return pool ?? hands!;
}

export function formatInputOf(format: Format): TableSettingsInput['format'] {
  const length = lengthOf(format);
  const formats = { deckel: { deckel: length }, striche: { striche: length }, hands: { hands: length } };
  return formats[format.kind];
}

export function inputOf({ format, ...others }: SettingsDraft): TableSettingsInput {
  return format ? { ...others, format: formatInputOf(format) } : others;
}

export function withoutUndefined<Values extends object>(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;
}

/** Keeps only the departures from the preset, so that the rest follows a change of the table's size. */
export async function rulesRequestOf({ preset, options }: Rules): Promise<RulesRequest> {
  const { players } = options;
  const resolved = await client.rules.resolve({ preset, players });
  const departures = departuresFrom(resolved.options, options).map((name) => [name, options[name]] as const);
  return { preset, players, ...Object.fromEntries(departures) };
}

export async function proposalOf(settings: TableSettings): Promise<Proposal> {
  const draft = withoutUndefined({
    ...settings,
    rules: await rulesRequestOf(settings.rules),
    // The server forces these two off at some tables. That was not the player's choice, so the draft leaves them out
    // there.
    winken: hasPartners(settings.rules.options.players) ? settings.winken : undefined,
    onlookers: settings.visibility === 'public' ? settings.onlookers : undefined,
  });
  return { draft, settings };
}
