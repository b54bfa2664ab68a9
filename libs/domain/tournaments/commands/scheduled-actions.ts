import type { CommandContext } from '@gaigel/table';
import { awaitedAgreements } from '../agreement';
import { moveOn } from '../draw/rounds';
import type { TournamentEvent } from '../events';
import { endEvent, hasLeft, hasRoundsLeft, isPaused, phaseOf, type Tournament } from '../tournament';
import { endNeedsConfirmation, upcoming } from '../upcoming';

/** How long after the end scores can still be corrected. */
export const CORRECTABLE_MS = 60 * 60_000;
/** Slips are checked again at home, and entries are claimed there, so with real cards this takes longer. */
export const CORRECTABLE_WITH_REAL_CARDS_MS = 30 * 86_400_000;
/** A tournament may be idle for this long, which is enough to take entries weeks ahead. */
export const TOURNAMENT_IDLE_MS = 60 * 86_400_000;

export interface TournamentTimerContext {
  /** Whether the player is banned or erased. */
  isGone(playerId: string): boolean;
}

/** What the server does by itself in a tournament's own stream. */
export interface ScheduledTournamentAction {
  dueAt: number;
  perform(context: CommandContext): TournamentEvent[];
}

const CANCELLED = endEvent('cancelled');

function emitting(dueAt: number, ...events: TournamentEvent[]): ScheduledTournamentAction {
  return { dueAt, perform: () => events };
}

function movesOnByItself(tournament: Tournament): boolean {
  if (phaseOf(tournament) !== 'betweenRounds' || isPaused(tournament)) return false;
  const next = upcoming(tournament);
  if (next === 'end') return !endNeedsConfirmation(tournament);
  return tournament.settings.nextRound === 'atOnce' && awaitedAgreements(tournament).length === 0;
}

export function nextTournamentAction(
  tournament: Tournament,
  players: TournamentTimerContext,
): ScheduledTournamentAction | null {
  const { closed, ending, entrants, organiserId, changedAt, rounds } = tournament;
  const hasRealCards = tournament.settings.cards === 'real';
  if (closed) return null;
  if (ending && hasRealCards) {
    const staysMs = ending.outcome === 'finished' ? CORRECTABLE_WITH_REAL_CARDS_MS : CORRECTABLE_MS;
    return emitting(ending.at + staysMs, { type: 'TournamentClosed' });
  }
  if (ending) {
    // The tables of a cancelled tournament need it until they have ended.
    const isStillNeeded = rounds.at(-1)?.tables.some(({ finished }) => !finished);
    return isStillNeeded ? null : emitting(ending.at + CORRECTABLE_MS, { type: 'TournamentClosed' });
  }
  // A club's other organisers carry on.
  if (tournament.clubId === null && players.isGone(organiserId)) return emitting(0, CANCELLED);
  const gone = entrants.find((entrant) => !hasLeft(entrant) && players.isGone(entrant.playerId));
  if (gone) return emitting(0, { type: 'PlayerLeft', playerId: gone.playerId, cause: 'withdrawn' });
  if (movesOnByItself(tournament)) return { dueAt: 0, perform: (context) => moveOn(tournament, context) };
  // An organiser who forgets to confirm the end must not cost the players their result.
  const isPlayedOut =
    phaseOf(tournament) === 'betweenRounds' &&
    !hasRoundsLeft(tournament) &&
    (hasRealCards || upcoming(tournament) === 'end');
  return emitting(changedAt + TOURNAMENT_IDLE_MS, isPlayedOut ? endEvent('finished') : CANCELLED);
}
