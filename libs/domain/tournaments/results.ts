import { sumsScores } from './settings';
import {
  byesOf,
  entriesOf,
  hasMovedAt,
  playersAt,
  type PublicTournament,
  type RoundTable,
  usesFirstScoring,
} from './tournament';

/** What one entry did in one round. */
export interface RoundResult {
  round: number;
  deciding: boolean;
  /** This is null for a bye, and for a score that only a correction gave. */
  tableNumber: number | null;
  matchId: string | null;
  finished: boolean;
  /** The opposing entries, with null for house bots. */
  opponents: (number | null)[];
  /** The partner's entry, where partners are drawn anew each round. */
  partner: number | null;
  bye: boolean;
  /** What the side made at its table. Where matches count, and in a deciding round, it is 1 for a win or a bye. */
  score: number;
  /** Whether the result was entered from a table with real cards. */
  entered: boolean;
  corrected: boolean;
  /** Whether all of the entry's players were absent without making a move, in which case it gets nothing. */
  missed: boolean;
  /** Whether one of the entry's players made a move. Neither this nor `missed` is set if their turn never came. */
  moved: boolean;
  /** The entry's players who had a seat and did not miss the round. */
  playerIds: string[];
}

/** The result of one side of a table, as it counts in the standings. */
export interface SideResult {
  entry: number | null;
  entries: number[];
  playerIds: string[];
  /** Prize points, hands won, stakes, or Deckel or Striche held. */
  score: number;
  won: boolean;
  corrected: boolean;
  missed: boolean;
}

export type ResultsByEntry = Map<number, RoundResult[]>;

/** Whether the round's scores are what the sides made at their tables, rather than 1 for a win. */
export function countsPoints({ settings, rounds }: PublicTournament, round: number): boolean {
  return sumsScores(settings) && !rounds[round - 1]!.deciding;
}

function unseated(place: Pick<RoundResult, 'round' | 'deciding'>): RoundResult {
  return {
    ...{
      ...place,
      tableNumber: null,
      matchId: null,
      finished: true,
      opponents: [],
      partner: null,
      playerIds: [],
    },
    ...{ score: 0, bye: false, entered: false, corrected: false, missed: false, moved: false },
  };
}

function* resultsAtTables(tournament: PublicTournament, round: number): Generator<[number, RoundResult]> {
  const { deciding, tables } = tournament.rounds[round - 1]!;
  for (const [place, table] of tables.entries()) {
    const { sides, ownScores, winner, matchId, finished, entered = false } = table;
    for (const [side, drawn] of sides.entries()) {
      const entries = entriesOf(drawn);
      const players = playersAt(table, side);
      const played = countsPoints(tournament, round) ? ownScores[side]! : Number(winner === side);
      const opponents = sides
        .toSpliced(side, 1)
        .flatMap((other) => (other.entry === null ? null : entriesOf(other)));
      for (const [index, entry] of entries.entries()) {
        const own = entries.length > 1 ? [players[index]!] : players;
        const playerIds = own.flatMap(({ playerId, missed }) => (missed ? [] : playerId));
        const missed = playerIds.length === 0;
        // This runs for every seat of every round at each change, and spreading would take several times as long.
        const result: RoundResult = {
          round,
          deciding,
          tableNumber: place + 1,
          matchId,
          finished,
          entered,
          missed,
          playerIds,
          opponents,
          partner: entries[1 - index] ?? null,
          bye: false,
          corrected: false,
          score: missed ? 0 : played,
          moved: !missed && hasMovedAt(table, side),
        };
        yield [entry, result];
      }
    }
  }
}

/** Where scores are summed, a bye is worth the average of those who played, so that it neither helps nor harms. */
function scoreOfBye(tournament: PublicTournament, round: number, results: RoundResult[]): number {
  if (!countsPoints(tournament, round)) return 1;
  const scored = new Set(
    results.flatMap(({ tableNumber, finished, score }) => (finished && score > 0 ? (tableNumber ?? []) : [])),
  );
  const played = results.filter(({ tableNumber, missed }) => scored.has(tableNumber!) && !missed);
  return played.length === 0 ? 0 : Math.round(totalOf(played) / played.length);
}

function resultsOfRound(tournament: PublicTournament, round: number): Map<number, RoundResult> {
  const drawn = tournament.rounds[round - 1]!;
  const seatless = unseated({ round, deciding: drawn.deciding });
  const results = new Map(resultsAtTables(tournament, round));
  // With real cards the organiser has seen everybody who gets a bye.
  const resting = { ...seatless, bye: true, moved: tournament.settings.cards === 'real' };
  for (const entry of byesOf(drawn)) results.set(entry, resting);
  const corrections = tournament.corrections.filter((correction) => correction.round === round);
  for (const [entry, score] of new Map(corrections.map(({ entry, to }) => [entry, to]))) {
    const before = results.get(entry) ?? seatless;
    // An organiser who awards a score for a missed round vouches for its players.
    results.set(entry, { ...before, score, corrected: true, missed: before.missed && score === 0 });
  }
  for (const entry of byesOf(drawn))
    if (results.get(entry) === resting)
      results.set(entry, { ...resting, score: scoreOfBye(tournament, round, [...results.values()]) });
  return results;
}

/** Returns each entry's results, in the order of the rounds. */
export function resultsByEntry(tournament: PublicTournament): ResultsByEntry {
  const results: ResultsByEntry = new Map();
  for (let round = 1; round <= tournament.rounds.length; round++)
    for (const [entry, result] of resultsOfRound(tournament, round))
      results.set(entry, [...(results.get(entry) ?? []), result]);
  return results;
}

export function resultIn(results: ResultsByEntry, entry: number, round: number): RoundResult | undefined {
  return results.get(entry)?.find((each) => each.round === round);
}

/** The sides' results are read from the entries' results, so that a table and the standings cannot disagree. */
export function sideResults(
  tournament: PublicTournament,
  results: ResultsByEntry,
  round: number,
  table: RoundTable,
): SideResult[] {
  const asPlayed = usesFirstScoring(tournament);
  const isSummed = countsPoints(tournament, round);
  const { scores, winner } = (asPlayed ? undefined : table.correctedResult) ?? table;
  return table.sides.map((drawn, side) => {
    const entries = entriesOf(drawn);
    const own = asPlayed ? [] : entries.flatMap((entry) => resultIn(results, entry, round) ?? []);
    const result = own.find(({ missed }) => !missed) ?? own[0];
    return {
      entry: drawn.entry,
      entries,
      playerIds: drawn.playerIds,
      score: result && isSummed ? result.score : scores[side]!,
      won: result && !isSummed ? result.score > 0 : side === winner,
      corrected: result?.corrected ?? false,
      missed: result?.missed ?? false,
    };
  });
}

/** An opponent who was met twice is listed twice. */
export function opponentsIn(results: RoundResult[]): (number | null)[] {
  return results.flatMap(({ deciding, opponents }) => (deciding ? [] : opponents));
}

/** Adds up the scores of the rounds. Deciding hands add nothing. */
export function totalOf(results: RoundResult[]): number {
  return results.reduce((total, { deciding, score }) => total + (deciding ? 0 : score), 0);
}
