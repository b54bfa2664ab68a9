import type { HandFilter, HandSearch, HouseRule, StatisticsFilter } from '@gaigel/client';
import { SUITS } from '../../../shared/language/card-names';
import { GAME_TERMS, OPENINGS, PRESETS } from '../../../shared/language/game-terms';
import { RULE_OPTIONS } from '../../../shared/language/rule-options';
import { TABLE_SIZES } from '../../../game/settings/setting-words';
import { FILTER_TEXTS } from './filter-texts';
import {
  day,
  id,
  keysOf,
  oneOf,
  type Parameter,
  type ValuesOf,
  yesOrNo,
} from '../../../shared/address/parameters';
import { startOfDay, useTimeZone } from './time-zone';
import { type AddressChange, useAddress } from '../../../shared/address/use-address';

export const CHOICES = {
  result: keysOf(FILTER_TEXTS.en.results),
  players: TABLE_SIZES,
  preset: keysOf(PRESETS),
  trumps: SUITS,
  opening: keysOf(OPENINGS),
  reason: keysOf(GAME_TERMS.en.reasons),
  meld: keysOf(FILTER_TEXTS.en.melds),
  visibility: keysOf(FILTER_TEXTS.en.visibilities),
  outcome: keysOf(FILTER_TEXTS.en.outcomes),
  position: [0, 1, 2, 3, 4, 5],
} as const;

const PARAMETERS = {
  player: id,
  partner: id,
  opponent: id,
  match: id,
  tournament: id,
  from: day,
  to: day,
  result: oneOf(CHOICES.result),
  players: oneOf(CHOICES.players),
  preset: oneOf(CHOICES.preset),
  trumps: oneOf(CHOICES.trumps),
  opening: oneOf(CHOICES.opening),
  reason: oneOf(CHOICES.reason),
  meld: oneOf(CHOICES.meld),
  visibility: oneOf(CHOICES.visibility),
  outcome: oneOf(CHOICES.outcome),
  position: oneOf(CHOICES.position),
  gigackel: yesOrNo,
  robbed: yesOrNo,
  imported: yesOrNo,
  includeBotTables: yesOrNo,
  includeImported: yesOrNo,
  includeAborted: yesOrNo,
  includeStandIns: yesOrNo,
};

export type FilterName = keyof typeof PARAMETERS;
export type FilterValues = ValuesOf<typeof PARAMETERS>;
export type RuleValues = Partial<Record<HouseRule, string | number | boolean>>;

/** Lists the rule options but for the number of players, which has a filter of its own. */
export const HOUSE_RULES = keysOf(RULE_OPTIONS.en).filter((option) => option !== 'players');

export function valuesOfRule(option: HouseRule): (string | number | boolean)[] {
  const typed = (text: string): string | number | boolean =>
    yesOrNo(text) ?? (/^\d+$/.test(text) ? Number(text) : text);
  return keysOf(RULE_OPTIONS.en[option].meanings).map(typed);
}

const RULE_PARAMETERS: Record<string, Parameter<string | number | boolean>> = Object.fromEntries(
  HOUSE_RULES.map((option) => [option, oneOf(valuesOfRule(option))]),
);

export const NEED_A_PLAYER: FilterName[] = ['partner', 'opponent', 'result'];

/** The filters that a page offers. It ignores all others. */
export interface FilterLayout {
  inSight: FilterName[];
  folded: FilterName[];
  houseRules: boolean;
}

export interface Filters {
  layout: FilterLayout;
  /** The filters' values. On a player's page, `player` is that player. */
  values: FilterValues;
  rules: RuleValues;
  /** The time zone in which the days `from` and `to` begin and end. */
  timeZone: string;
  change: (change: AddressChange) => void;
}

export function useFilters(layout: FilterLayout, ownPlayer?: string): Filters {
  const offered = [...layout.inSight, ...layout.folded].map((name) => [name, PARAMETERS[name]]);
  const [read, change] = useAddress(Object.fromEntries(offered) as typeof PARAMETERS);
  const [rules] = useAddress(layout.houseRules ? RULE_PARAMETERS : {});
  const timeZone = useTimeZone();
  const player = ownPlayer ?? read.player;
  const unusable = player ? [] : NEED_A_PLAYER;
  return { layout, values: { ...read, ...cleared(unusable), player }, rules, timeZone, change };
}

export function cleared(names: string[]): Record<string, undefined> {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

export function hasReversedDays({ from, to }: FilterValues): boolean {
  return from !== undefined && to !== undefined && from > to;
}

/** Converts the chosen days to the API's period. The filter includes its last day, whereas the API excludes `until`. */
function periodOf({ values, timeZone }: Filters): Pick<HandFilter, 'from' | 'until'> {
  const { from, to } = hasReversedDays(values) ? { from: values.to, to: values.from } : values;
  return { from: from && startOfDay(timeZone, from), until: to && startOfDay(timeZone, to, 1) };
}

function commonFilterOf(filters: Filters): HandFilter & StatisticsFilter {
  const { values, rules } = filters;
  const { players, preset, trumps, opening, visibility, partner, opponent } = values;
  const options = Object.keys(rules).length > 0 ? (rules as HandFilter['options']) : undefined;
  const otherPlayers = { partnerId: partner, opponentId: opponent };
  return { players, preset, trumps, opening, visibility, options, ...otherPlayers, ...periodOf(filters) };
}

export function handSearchOf(filters: Filters): HandSearch {
  const {
    player,
    match,
    tournament: tournamentId,
    result,
    reason,
    meld,
    gigackel,
    robbed,
    imported,
  } = filters.values;
  return {
    playerId: player,
    matchId: match,
    filter: {
      ...commonFilterOf(filters),
      tournamentId,
      result,
      reason,
      meld,
      gigackel,
      robbed,
      imported,
    },
  };
}

export function statisticsFilterOf(filters: Filters): StatisticsFilter {
  const { position, includeBotTables, includeImported, includeAborted, includeStandIns } = filters.values;
  const included = { includeBotTables, includeImported, includeAborted, includeStandIns };
  return { ...commonFilterOf(filters), ...included, position, timeZone: filters.timeZone };
}
