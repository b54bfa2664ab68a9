import { opponentsIn, type ResultsByEntry, type RoundResult, totalOf } from './results';
import { isOver, type PublicTournament, usesFirstScoring } from './tournament';

/** What a match that was never played is taken to be worth. */
const HALF_A_WIN = 0.5;

/**
 * The wins of a pair's opponents, known as the Buchholz score. A pair chooses neither its bye nor an opponent
 * who goes home, so neither may count as an opponent who lost every match.
 */
export function tieBreakOf(tournament: PublicTournament, results: ResultsByEntry, entry: number): number {
  const resultsOf = (whose: number | null): RoundResult[] => results.get(whose ?? 0) ?? [];
  const own = resultsOf(entry);
  if (usesFirstScoring(tournament)) return totalOf(opponentsIn(own).flatMap(resultsOf));

  const pastRounds = tournament.rounds.flatMap((round, index) =>
    !round.deciding && isOver(round) ? index + 1 : [],
  );
  let total = 0;
  for (const { round, deciding, missed, finished, opponents, score } of own) {
    if (deciding || missed) continue;
    const opponent = opponents[0] ?? null;
    if (opponent === null) {
      // The virtual opponent was level with the pair, got the opposite result, and won half of the rest.
      const before = totalOf(own.filter((result) => result.round < round));
      const later = pastRounds.filter((number) => number > round);
      if (finished) total += before + (1 - score) + HALF_A_WIN * later.length;
    } else {
      const theirs = resultsOf(opponent);
      const undrawn = pastRounds.filter((number) => !theirs.some((result) => result.round === number));
      total += totalOf(theirs) + HALF_A_WIN * undrawn.length;
    }
  }
  return total;
}
