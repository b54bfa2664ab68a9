import { bracketsOf } from './play-off';
import { resultsByEntry, type RoundResult, totalOf } from './results';
import { hasPairs, sumsScores, type TournamentSettings } from './settings';
import { tieBreakOf } from './tie-break';
import {
  byesOf,
  type Entrant,
  entriesIn,
  hasRoundsLeft,
  isDecidingHand,
  isOver,
  phaseOf,
  type PublicTournament,
  type Round,
  usesFirstScoring,
} from './tournament';

export interface EntryStanding {
  entry: number;
  /** Equal entries share a place. It is null before the entry has played, and once it was removed. */
  place: number | null;
  score: number;
  /** Where the matches of pairs count, the opponents' wins, which order pairs with as many wins. */
  tieBreak: number | null;
  players: Entrant[];
  results: RoundResult[];
}

/** Compares two entries. The result is negative if the first is the better. */
export function byScore(one: EntryStanding, other: EntryStanding): number {
  return other.score - one.score || (other.tieBreak ?? 0) - (one.tieBreak ?? 0);
}

function hasEarnedAPlace(standing: EntryStanding): boolean {
  const { results } = standing;
  const hasPlayed = results.some(({ missed, tableNumber, corrected, score }) =>
    tableNumber === null ? corrected && score > 0 : !missed,
  );
  // A bye alone counts only while nothing shows that the pair is not there.
  const hasOnlyByes = results.some(({ bye }) => bye) && !results.some(({ missed }) => missed);
  return hasPlayed || (hasOnlyByes && isPresent(standing));
}

function isRanked(tournament: PublicTournament, standing: EntryStanding): boolean {
  if (standing.players.every(({ status }) => status === 'removed')) return false;
  return usesFirstScoring(tournament) ? standing.results.length > 0 : hasEarnedAPlace(standing);
}

/** An organiser who awards a score vouches for the entry. */
function hasMoved({ results }: EntryStanding): boolean {
  return results.some(({ moved, corrected, score }) => moved || (corrected && score > 0));
}

/** Byes and walkovers count while an entry may still play, but in the end they give no place to one that never did. */
function rankedAmong(tournament: PublicTournament, scored: EntryStanding[]): EntryStanding[] {
  const ranked = scored.filter((each) => isRanked(tournament, each));
  const phase = phaseOf(tournament);
  if (usesFirstScoring(tournament)) return ranked;
  if (phase === 'finished') return ranked.filter(hasMoved);
  const best = phase === 'betweenRounds' && !hasRoundsLeft(tournament) && ranked.find(hasMoved);
  // An entry that never moved must not hide a tie among those who played. If it is level with them, it joins
  // the deciding hand.
  return best ? ranked.filter((each) => byScore(best, each) <= 0) : ranked;
}

/** Whether the entrant shares their entry's place. A partner who left all the play to the other does not. */
export function sharesPlace(
  tournament: PublicTournament,
  { place, results }: EntryStanding,
  { playerId }: Entrant,
): boolean {
  const playerIds = results.flatMap((result) => result.playerIds);
  return (
    place !== null && (usesFirstScoring(tournament) || playerIds.length === 0 || playerIds.includes(playerId))
  );
}

export function hasTieBreak(settings: TournamentSettings): boolean {
  return hasPairs(settings) && !sumsScores(settings);
}

/** Returns the entries best first, without places. */
function scoredEntries(tournament: PublicTournament): EntryStanding[] {
  const results = resultsByEntry(tournament);
  const members = new Map<number, Entrant[]>();
  for (const entrant of tournament.entrants)
    members.set(entrant.entry, [...(members.get(entrant.entry) ?? []), entrant]);
  const entries = [...members].map(([entry, players]) => {
    const own = results.get(entry) ?? [];
    const tieBreak = hasTieBreak(tournament.settings) ? tieBreakOf(tournament, results, entry) : null;
    return { entry, place: null, score: totalOf(own), tieBreak, players, results: own };
  });
  return entries.sort((one, other) => byScore(one, other) || one.entry - other.entry);
}

/** A table with no winner sends all its entries on. */
function survivorsOf(round: Round): (number | null)[] {
  const seated = round.tables.flatMap(({ sides, winner }) => (winner === null ? sides : [sides[winner]!]));
  return [...byesOf(round), ...seated.map(({ entry }) => entry)];
}

function isPresent({ players }: EntryStanding): boolean {
  return players.some(({ status }) => status === 'checkedIn');
}

/** Lists who was still in the running for first place after each deciding round, and finally who is now. */
function contendersByStage(ranked: EntryStanding[], rounds: Round[]): number[][] {
  let contenders = ranked.filter((each) => byScore(ranked[0]!, each) === 0);
  const stages: EntryStanding[][] = [];
  for (const round of rounds.filter((each) => isDecidingHand(each) && isOver(each))) {
    const [drawn, survived] = [new Set(entriesIn(round)), new Set(survivorsOf(round))];
    // A correction can bring in a leader who had no part in the round, which then decides nothing.
    const hadAll = contenders.filter(isPresent).every(({ entry }) => drawn.has(entry));
    const survivors = contenders.filter(({ entry }) => survived.has(entry));
    if (hadAll && survivors.length > 0) contenders = survivors;
    stages.push(contenders);
  }
  // An entry that has gone home keeps the deciding hands that it has won, but cannot play another.
  stages.push(contenders.some(isPresent) ? contenders.filter(isPresent) : contenders);
  return stages.map((stage) => stage.map(({ entry }) => entry));
}

/** The entries that hold first place, after the deciding hands so far. */
export function contendersOf(tournament: PublicTournament): number[] {
  const ranked = rankedAmong(tournament, scoredEntries(tournament));
  return contendersByStage(ranked, tournament.rounds).at(-1)!;
}

/** Groups the entries that are level by the play-off, their scores and the hands for first place. The best come first. */
function levelGroups(tournament: PublicTournament, ranked: EntryStanding[]): EntryStanding[][] {
  const stages = contendersByStage(ranked, tournament.rounds)
    .slice(usesFirstScoring(tournament) ? -1 : 0)
    .map((stage) => new Set(stage));
  // An entry that loses the last deciding hand is ahead of those that lost an earlier one.
  const stagesOf = ({ entry }: EntryStanding): number => stages.filter((stage) => stage.has(entry)).length;
  const brackets = bracketsOf(tournament);
  const reachOf = ({ entry }: EntryStanding): number =>
    1 / (brackets.findLast((bracket) => bracket.includes(entry))?.length ?? Infinity);
  const compare = (one: EntryStanding, other: EntryStanding): number =>
    reachOf(other) - reachOf(one) || byScore(one, other) || stagesOf(other) - stagesOf(one);
  const groups: EntryStanding[][] = [];
  for (const standing of ranked.toSorted(compare)) {
    const last = groups.at(-1);
    if (last && compare(last[0]!, standing) === 0) last.push(standing);
    else groups.push([standing]);
  }
  return groups;
}

/** A correction can bring in an entry that had no part in a deciding hand, which then decides nothing for its group. */
function splitBy(round: Round, group: EntryStanding[]): EntryStanding[][] {
  if (!isOver(round) || !group.every(({ entry }) => round.tiedEntries?.includes(entry))) return [group];
  const survivors = survivorsOf(round);
  return [true, false]
    .map((hasSurvived) => group.filter(({ entry }) => survivors.includes(entry) === hasSurvived))
    .filter(({ length }) => length > 0);
}

/** Returns the standings: ranked entries best first, then those who have not played or were removed. */
export function standingsOf(tournament: PublicTournament): EntryStanding[] {
  const scored = scoredEntries(tournament);
  const groups = tournament.rounds
    .filter(({ tiedEntries }) => tiedEntries)
    .reduce(
      (before, round) => before.flatMap((group) => splitBy(round, group)),
      levelGroups(tournament, rankedAmong(tournament, scored)),
    );
  let place = 1;
  for (const group of groups) {
    for (const standing of group) standing.place = place;
    place += group.length;
  }
  return [...groups.flat(), ...scored.filter((standing) => standing.place === null)];
}
