import { seatingOf } from './draw/seating';
import { MAX_DECIDING_ROUNDS } from './limits';
import { bracketsOf } from './play-off';
import { contendersOf, standingsOf } from './standings';
import {
  hasRoundsLeft,
  isDecidingHand,
  presentEntries,
  type PublicTournament,
  type Tournament,
} from './tournament';

export type Upcoming = 'round' | 'playOff' | 'decidingRound' | 'end';

export function presentContenders(tournament: PublicTournament): number[] {
  const present = presentEntries(tournament);
  return contendersOf(tournament).filter((entry) => present.includes(entry));
}

function hasPlayOffField(tournament: PublicTournament): boolean {
  if (tournament.settings.playOff === 0) return false;
  const present = presentEntries(tournament);
  return standingsOf(tournament).filter(({ entry, place }) => place && present.includes(entry)).length >= 2;
}

/** Says what follows the rounds so far. A round needs at least two entries, and with real cards a full table. */
export function upcoming(tournament: PublicTournament): Upcoming {
  const { entries, tables } = seatingOf(tournament);
  if (hasRoundsLeft(tournament) && entries >= 2 && tables > 0) return 'round';
  const bracket = bracketsOf(tournament).at(-1);
  if (bracket) return bracket.length > 1 ? 'playOff' : 'end';
  if (hasPlayOffField(tournament)) return 'playOff';
  if (tournament.rounds.filter(isDecidingHand).length >= MAX_DECIDING_ROUNDS) return 'end';
  return presentContenders(tournament).length >= 2 ? 'decidingRound' : 'end';
}

function isDecidedByCorrection(tournament: Tournament): boolean {
  const { corrections, correctionsAtDraw } = tournament;
  if (corrections.length === correctionsAtDraw) return false;
  const uncorrected = { ...tournament, corrections: corrections.slice(0, correctionsAtDraw) };
  return contendersOf(uncorrected).join() !== contendersOf(tournament).join();
}

/** The end waits for the organiser if missing players may yet come, and after a typed result or correction, which may be a slip. */
export function endNeedsConfirmation(tournament: Tournament): boolean {
  if (tournament.settings.cards === 'real') return true;
  return hasRoundsLeft(tournament) || tournament.correctedAfterRound || isDecidedByCorrection(tournament);
}
