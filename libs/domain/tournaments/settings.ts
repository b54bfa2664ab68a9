import { type BotLevel, DEFAULT_BOT_LEVEL } from '@gaigel/bots';
import { invalidInput, Refusal } from '@gaigel/refusal';
import { type MatchFormat, resolveSettings, type TableRules } from '@gaigel/table';
import { MAX_ROUNDS } from './limits';

/** The differences between the two kinds of tournament. An entry is one player or one pair, and plays as one side. */
export const KINDS = {
  preisgaigel: {
    entriesPerTable: 3,
    playersPerEntry: 1,
    preset: 'preisgaigel',
    format: { kind: 'hands', hands: 10 },
  },
  kreuzgaigel: {
    entriesPerTable: 2,
    playersPerEntry: 2,
    preset: 'standard',
    format: { kind: 'deckel', pool: 5 },
  },
} as const;

export type TournamentKind = keyof typeof KINDS;

export interface TournamentSettings {
  kind: TournamentKind;
  /** The number of rounds, not counting deciding hands. */
  rounds: number;
  rules: TableRules;
  /** The format of each table's match. */
  format: MatchFormat;
  /** A tournament always has a clock, since that is how a stand-in takes an absent player's seat. */
  clockSeconds: number;
  showPoints: boolean;
  access: 'public' | 'invitation';
  nextRound: 'atOnce' | 'onWord';
  /** The level of the house bots that fill short tables. */
  botLevel: BotLevel;
}

export const TOURNAMENT_DEFAULTS: Omit<TournamentSettings, 'rules' | 'format'> = {
  kind: 'preisgaigel',
  rounds: 3,
  clockSeconds: 60,
  showPoints: false,
  access: 'public',
  nextRound: 'onWord',
  botLevel: DEFAULT_BOT_LEVEL,
};

/** A setting that is left out takes its default. */
export type TournamentRequest = Partial<Omit<TournamentSettings, 'rules'>> & {
  rules?: Record<string, unknown>;
};

export function resolveTournamentSettings(request: TournamentRequest): TournamentSettings | Refusal {
  const wanted = { ...TOURNAMENT_DEFAULTS, ...request };
  const { kind, rounds, clockSeconds } = wanted;
  const { entriesPerTable, playersPerEntry, preset, format } = KINDS[kind];
  const players = entriesPerTable * playersPerEntry;
  if (rounds < 1 || rounds > MAX_ROUNDS)
    return invalidInput('rounds', `rounds must be from 1 to ${MAX_ROUNDS}, not ${rounds}.`);
  if ((request.rules?.players ?? players) !== players)
    return invalidInput('players', `A ${kind} is played at tables of ${players}.`);

  const rules = { preset, ...request.rules, players };
  const table = resolveSettings({ rules, format: request.format ?? format, clockSeconds });
  return table instanceof Refusal ? table : { ...wanted, rules: table.rules, format: table.format };
}
