import { invalidInput, Refusal } from '@gaigel/refusal';
import { OPTION_CATALOGUE, OPTION_NAMES, type OptionName, type RuleOptions } from '@gaigel/rules';
import { resolveTableRules, type TableRules } from '@gaigel/table';

export const MAX_LINK_LENGTH = 2000;

/** This base lets a bare path be parsed as a URL. Nothing connects to it. */
const ANY_SERVER = 'http://gaigel.invalid';
/** Messengers and mail programs add these parameters to the links that they pass on. */
const TRACKING = /^(utm_|fbclid$|gclid$)/;
const TABLE_PATH = /\/table\/([\w-]+)\/?$/;
const RULES_PATH = /\/new\/?$/;

export interface Invitation {
  tableId: string;
  inviteCode: string | null;
}

export function printInvitation({ tableId, inviteCode }: Invitation): string {
  return `/table/${tableId}${inviteCode === null ? '' : `?invite=${inviteCode}`}`;
}

export function parseInvitation(link: string): Invitation | Refusal {
  const parts = partsOf(link);
  if (parts instanceof Refusal) return parts;
  const tableId = TABLE_PATH.exec(parts.path)?.[1];
  if (tableId === undefined)
    return badLink('This is not a link to a table. Such a link has the path /table/ID.');
  const inviteCode = parts.values.get('invite') ?? null;
  if (inviteCode === '') return badLink('The link is cut off before its invite code.');
  return { tableId, inviteCode };
}

/** The link names the preset and only the options that differ from it, so that people can read it. */
export function printRules({ preset, options }: TableRules): string {
  const usual = presetOptions({ preset });
  const atThisSize = presetOptions({ preset, players: options.players });
  const departures = OPTION_NAMES.filter(
    (name) => options[name] !== (name === 'players' ? usual : atThisSize)?.[name],
  );
  return `/new?${[`preset=${preset}`, ...departures.map((name) => `${name}=${options[name]}`)].join('&')}`;
}

export function parseRules(link: string): TableRules | Refusal {
  const parts = partsOf(link);
  if (parts instanceof Refusal) return parts;
  if (!RULES_PATH.test(parts.path))
    return badLink('This is not a link to house rules. Such a link has the path /new.');
  const request = [...parts.values].map(([name, text]) => [name, valueOf(name, text)] as const);
  const rules = resolveTableRules(Object.fromEntries(request));
  return rules instanceof Refusal ? badLink(rules.message) : rules;
}

/** Whether the rules are an unchanged preset, at any table size. */
export function isPlainPreset({ preset, options }: TableRules): boolean {
  const plain = presetOptions({ preset, players: options.players });
  return OPTION_NAMES.every((name) => options[name] === plain?.[name]);
}

function presetOptions(request: Record<string, unknown>): RuleOptions | null {
  const rules = resolveTableRules(request);
  return rules instanceof Refusal ? null : rules.options;
}

/** Text that is not a value of the option stays text, so that `resolveTableRules` refuses it with its own message. */
function valueOf(name: string, text: string): unknown {
  const values = Object.hasOwn(OPTION_CATALOGUE, name) ? OPTION_CATALOGUE[name as OptionName].values : [];
  return values.find((value) => String(value) === text) ?? text;
}

function partsOf(link: string): { path: string; values: Map<string, string> } | Refusal {
  if (link.length > MAX_LINK_LENGTH) return badLink(`A link has at most ${MAX_LINK_LENGTH} characters.`);
  if (!URL.canParse(link, ANY_SERVER)) return badLink('This is neither a web address nor a path.');
  const { pathname, searchParams } = new URL(link, ANY_SERVER);
  const pairs = [...searchParams].filter(([name]) => !TRACKING.test(name));
  const values = new Map(pairs);
  if (values.size < pairs.length) return badLink('The link gives one of its values twice.');
  return { path: pathname, values };
}

function badLink(message: string): Refusal {
  return invalidInput('link', message);
}
