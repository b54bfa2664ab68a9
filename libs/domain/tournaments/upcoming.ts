import { MAX_DECIDING_ROUNDS } from './limits';
import { contendersOf } from './standings';
import { hasRoundsLeft, presentEntries, type PublicTournament, type Tournament } from './tournament';

export function presentContenders(tournament: PublicTournament): number[] {
  const present = presentEntries(tournament);
  return contendersOf(tournament).filter((entry) => present.includes(entry));
}

/** Says what follows the rounds so far. A round needs at least two entries. */
export function upcoming(tournament: PublicTournament): 'round' | 'decidingRound' | 'end' {
  if (hasRoundsLeft(tournament) && presentEntries(tournament).length >= 2) return 'round';
  if (tournament.rounds.filter(({ deciding }) => deciding).length >= MAX_DECIDING_ROUNDS) return 'end';
  return presentContenders(tournament).length >= 2 ? 'decidingRound' : 'end';
}

function isDecidedByCorrection(tournament: Tournament): boolean {
  const { corrections, correctionsAtDraw } = tournament;
  if (corrections.length === correctionsAtDraw) return false;
  const uncorrected = { ...tournament, corrections: corrections.slice(0, correctionsAtDraw) };
  return contendersOf(uncorrected).join() !== contendersOf(tournament).join();
}

/** The end waits for the organiser if missing players may yet come, and after a correction, which may be a slip. */
export function endNeedsConfirmation(tournament: Tournament): boolean {
  return hasRoundsLeft(tournament) || tournament.correctedAfterRound || isDecidedByCorrection(tournament);
}
