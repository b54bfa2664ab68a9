import {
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
  bye: boolean;
  /** The prize points in a Preisgaigel. In a Kreuzgaigel and in a deciding round it is 1 for a win or a bye. */
  score: number;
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
  /** Prize points, stakes, or Deckel or Striche held. */
  score: number;
  won: boolean;
  corrected: boolean;
  missed: boolean;
}

export type ResultsByEntry = Map<number, RoundResult[]>;

function countsPoints({ settings, rounds }: PublicTournament, round: number): boolean {
  return settings.kind === 'preisgaigel' && !rounds[round - 1]!.deciding;
}

/** Returns each entry's results, in the order of the rounds. */
export function resultsByEntry(tournament: PublicTournament): ResultsByEntry {
  const results: ResultsByEntry = new Map();
  tournament.rounds.forEach(({ deciding, tables, bye }, index) => {
    const round = index + 1;
    const plain = { round, deciding, bye: false, corrected: false, missed: false, moved: false };
    const unseated = {
      ...plain,
      tableNumber: null,
      matchId: null,
      finished: true,
      opponents: [],
      playerIds: [],
    };
    const ofRound = new Map<number, RoundResult>();
    tables.forEach((table, place) => {
      const { sides, ownScores, winner, matchId, finished } = table;
      sides.forEach(({ entry }, side) => {
        if (entry === null) return;
        const playerIds = playersAt(table, side).flatMap(({ playerId, missed }) => (missed ? [] : playerId));
        const missed = playerIds.length === 0;
        const played = countsPoints(tournament, round) ? ownScores[side]! : Number(winner === side);
        ofRound.set(entry, {
          ...{ ...plain, tableNumber: place + 1, matchId, finished, missed, playerIds },
          opponents: sides.toSpliced(side, 1).map((other) => other.entry),
          score: missed ? 0 : played,
          moved: !missed && hasMovedAt(table, side),
        });
      });
    });
    if (bye !== null) ofRound.set(bye, { ...unseated, bye: true, score: 1 });
    const corrections = tournament.corrections.filter((correction) => correction.round === round);
    for (const [entry, score] of new Map(corrections.map(({ entry, to }) => [entry, to]))) {
      const before = ofRound.get(entry) ?? unseated;
      // An organiser who awards a score for a missed round vouches for its players.
      ofRound.set(entry, { ...before, score, corrected: true, missed: before.missed && score === 0 });
    }
    for (const [entry, result] of ofRound) results.set(entry, [...(results.get(entry) ?? []), result]);
  });
  return results;
}

/** The sides' results are read from the entries' results, so that a table and the standings cannot disagree. */
export function sideResults(
  tournament: PublicTournament,
  results: ResultsByEntry,
  round: number,
  table: RoundTable,
): SideResult[] {
  const asPlayed = usesFirstScoring(tournament);
  const { scores, winner } = (asPlayed ? undefined : table.correctedResult) ?? table;
  return table.sides.map(({ entry }, side) => {
    const atTable = { entry, score: scores[side]!, won: side === winner, corrected: false, missed: false };
    const result = entry !== null && !asPlayed && results.get(entry)?.find((each) => each.round === round);
    if (!result) return atTable;
    const counted = countsPoints(tournament, round) ? { score: result.score } : { won: result.score > 0 };
    return { ...atTable, ...counted, corrected: result.corrected, missed: result.missed };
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
