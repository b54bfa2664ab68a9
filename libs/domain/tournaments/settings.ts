import { type BotLevel, DEFAULT_BOT_LEVEL } from '@gaigel/bots';
import { invalidInput, Refusal } from '@gaigel/refusal';
import { type MatchFormat, resolveSettings, type TableRules } from '@gaigel/table';
import { MAX_ROUNDS } from './limits';

/** The differences between the two kinds of tournament. The first of a kind's scorings is its default. */
export const KINDS = {
  preisgaigel: {
    sides: 3,
    playersPerSide: 1,
    scorings: ['prizePoints', 'handsWon'],
    preset: 'preisgaigel',
    format: { kind: 'hands', hands: 10 },
  },
  kreuzgaigel: {
    sides: 2,
    playersPerSide: 2,
    scorings: ['matchesWon', 'handsWon', 'stakes'],
    preset: 'standard',
    format: { kind: 'deckel', pool: 5 },
  },
} as const;

export type TournamentKind = keyof typeof KINDS;
export type Scoring = (typeof KINDS)[TournamentKind]['scorings'][number];

export const PLAY_OFF_SIZES = [2, 4, 8];

export interface TournamentSettings {
  kind: TournamentKind;
  /** With real cards the draw makes no tables on the server, and results are entered. */
  cards: 'online' | 'real';
  partners: 'chosen' | 'drawn' | 'redrawn';
  scoring: Scoring;
  /** The number of rounds, not counting play-offs and deciding hands. */
  rounds: number;
  /** How many of the best entries go on to play-offs, or 0 for none. */
  playOff: number;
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

export const TOURNAMENT_DEFAULTS: Omit<TournamentSettings, 'rules' | 'format' | 'scoring'> = {
  kind: 'preisgaigel',
  cards: 'online',
  partners: 'chosen',
  rounds: 3,
  playOff: 0,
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

/** Whether an entry is a pair. Otherwise it is one player, who is ranked alone. */
export function hasPairs({ kind, partners }: TournamentSettings): boolean {
  return kind === 'kreuzgaigel' && partners !== 'redrawn';
}

/** Whether a round's score is what the side made at its table, rather than 1 for a win. */
export function sumsScores({ scoring }: Pick<TournamentSettings, 'scoring'>): boolean {
  return scoring !== 'matchesWon';
}

function conflict(field: keyof TournamentSettings, message: string): Refusal {
  return invalidInput(field, message, 'SETTINGS_CONFLICT');
}

function combinationRefusal(settings: TournamentSettings): Refusal | null {
  const { kind, cards, partners, scoring, format, nextRound } = settings;
  const scorings: readonly Scoring[] = KINDS[kind].scorings;
  if (kind === 'preisgaigel' && partners !== 'chosen')
    return conflict('partners', `In a preisgaigel everybody plays alone, so partners cannot be ${partners}.`);
  if (!scorings.includes(scoring))
    return conflict('scoring', `A ${kind} is scored by ${scorings.join(' or ')}, not by ${scoring}.`);
  if (sumsScores(settings) && format.kind !== 'hands')
    return conflict(
      'format',
      `Scoring by ${scoring} needs the same number of hands at every table, which a match for Deckel or Striche does not have.`,
    );
  if (cards === 'real' && nextRound === 'atOnce')
    return conflict(
      'nextRound',
      'With real cards the organiser starts each round, so that a mistyped result can be replaced before the draw.',
    );
  return null;
}

export function resolveTournamentSettings(request: TournamentRequest): TournamentSettings | Refusal {
  const wanted = { ...TOURNAMENT_DEFAULTS, ...request };
  const { kind, rounds, playOff, clockSeconds } = wanted;
  const { sides, playersPerSide, preset, scorings } = KINDS[kind];
  const players = sides * playersPerSide;
  if (rounds < 1 || rounds > MAX_ROUNDS)
    return invalidInput('rounds', `rounds must be from 1 to ${MAX_ROUNDS}, not ${rounds}.`);
  if (playOff !== 0 && !PLAY_OFF_SIZES.includes(playOff))
    return invalidInput(
      'playOff',
      `playOff must be ${PLAY_OFF_SIZES.join(', ')} or 0 for none, not ${playOff}.`,
    );
  if ((request.rules?.players ?? players) !== players)
    return invalidInput('players', `A ${kind} is played at tables of ${players}.`);

  const scoring = request.scoring ?? scorings[0];
  const format = request.format ?? KINDS[sumsScores({ scoring }) ? 'preisgaigel' : kind].format;
  const table = resolveSettings({ rules: { preset, ...request.rules, players }, format, clockSeconds });
  if (table instanceof Refusal) return table;
  const settings = { ...wanted, scoring, rules: table.rules, format: table.format };
  return combinationRefusal(settings) ?? settings;
}
