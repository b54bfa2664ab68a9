import { opponentsIn, resultsByEntry, type RoundResult } from './results';
import { type Entrant, entriesIn, isOver, type PublicTournament, type Round } from './tournament';

export interface EntryStanding {
  entry: number;
  /** Equal entries share it. Null before the entry has played, and once it was removed. */
  place: number | null;
  score: number;
  /** In a Kreuzgaigel, the sum of the opponents' scores, which orders pairs with as many wins. */
  opponentsScore: number | null;
  players: Entrant[];
  results: RoundResult[];
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Negative if the first is the better. */
export function byScore(one: EntryStanding, other: EntryStanding): number {
  return other.score - one.score || (other.opponentsScore ?? 0) - (one.opponentsScore ?? 0);
}

function isRanked({ players, results }: EntryStanding): boolean {
  return results.length > 0 && players.some(({ status }) => status !== 'removed');
}

/** Best first, with no place yet. */
function scoredEntries(tournament: PublicTournament): EntryStanding[] {
  const results = resultsByEntry(tournament);
  const scoreOf = (entry: number | null): number =>
    sum((results.get(entry ?? 0) ?? []).map(({ deciding, score }) => (deciding ? 0 : score)));
  const entries = new Map<number, EntryStanding>();
  for (const entrant of tournament.entrants) {
    const { entry } = entrant;
    const own = results.get(entry) ?? [];
    entries.set(entry, {
      entry,
      place: null,
      score: scoreOf(entry),
      opponentsScore: tournament.settings.kind === 'kreuzgaigel' ? sum(opponentsIn(own).map(scoreOf)) : null,
      players: [...(entries.get(entry)?.players ?? []), entrant],
      results: own,
    });
  }
  return [...entries.values()].sort((one, other) => byScore(one, other) || one.entry - other.entry);
}

/** A table with no winner sends all its entries on. */
function survivorsOf({ tables, bye }: Round): (number | null)[] {
  const seated = tables.flatMap(({ sides, winner }) => (winner === null ? sides : [sides[winner]!]));
  return [bye, ...seated.map(({ entry }) => entry)];
}

function isPresent({ players }: EntryStanding): boolean {
  return players.some(({ status }) => status === 'checkedIn');
}

function contendersAmong(ranked: EntryStanding[], rounds: Round[]): number[] {
  let contenders = ranked.filter((each) => byScore(ranked[0]!, each) === 0);
  for (const round of rounds.filter((each) => each.deciding && isOver(each))) {
    const [drawn, survived] = [new Set(entriesIn(round)), new Set(survivorsOf(round))];
    // A correction can bring in a leader who had no part in the round, which then decides nothing.
    const hadAll = contenders.filter(isPresent).every(({ entry }) => drawn.has(entry));
    const survivors = contenders.filter(({ entry }) => survived.has(entry));
    if (hadAll && survivors.length > 0) contenders = survivors;
  }
  // Whoever has gone home keeps the deciding hands that they have won, but cannot play another.
  return (contenders.some(isPresent) ? contenders.filter(isPresent) : contenders).map(({ entry }) => entry);
}

/** The entries that hold first place, after the deciding hands so far. */
export function contendersOf(tournament: PublicTournament): number[] {
  return contendersAmong(scoredEntries(tournament).filter(isRanked), tournament.rounds);
}

/** Best first; then those who have not played, and those who were removed. */
export function standingsOf(tournament: PublicTournament): EntryStanding[] {
  const scored = scoredEntries(tournament);
  const ranked = scored.filter(isRanked);
  const contenders = new Set(contendersAmong(ranked, tournament.rounds));
  const compare = (one: EntryStanding, other: EntryStanding): number =>
    byScore(one, other) || Number(contenders.has(other.entry)) - Number(contenders.has(one.entry));
  ranked.sort(compare).forEach((standing, index) => {
    const ahead = ranked[index - 1];
    standing.place = ahead && compare(ahead, standing) === 0 ? ahead.place : index + 1;
  });
  return [...ranked, ...scored.filter((each) => !isRanked(each))];
}
