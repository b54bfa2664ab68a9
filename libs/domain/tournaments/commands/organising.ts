import { invalidInput, Refusal } from '@gaigel/refusal';
import type { CommandContext } from '@gaigel/table';
import { awaitedAgreements, changedSettings } from '../agreement';
import { moveOn } from '../draw/rounds';
import { seatingOf } from '../draw/seating';
import type { TournamentEvent } from '../events';
import { MAX_AGREEMENTS, MAX_ADJUSTMENTS, MAX_TIMER_MINUTES } from '../limits';
import { hasPairs, type TournamentSettings } from '../settings';
import { entrantOf, isPaused, phaseOf, type RoundTable, type Tournament } from '../tournament';

/** Changing any other setting would make the rounds unequal. */
const CHANGEABLE_AFTER_THE_START = ['rounds', 'playOff', 'clockSeconds', 'nextRound', 'access'];

type Decision = TournamentEvent[] | Refusal;

export function noSuchRound(round: number): Refusal {
  return invalidInput('round', `Round ${round} has not been drawn.`);
}

function adjusting({ adjustments }: Tournament, ...events: TournamentEvent[]): Decision {
  if (adjustments < MAX_ADJUSTMENTS) return events;
  return new Refusal(
    'LIMIT_EXCEEDED',
    `A tournament has at most ${MAX_ADJUSTMENTS} pauses and changes of its settings.`,
    { reason: 'TOO_MANY_ADJUSTMENTS' },
  );
}

export function changePause(tournament: Tournament, paused: boolean): Decision {
  if (paused === isPaused(tournament)) return [];
  const event: TournamentEvent = { type: 'TournamentPauseChanged', paused };
  return paused ? adjusting(tournament, event) : [event];
}

export function setTimer(tournament: Tournament, minutes: number | null): Decision {
  if (minutes === null)
    return tournament.timerEndsAt === null ? [] : adjusting(tournament, { type: 'RoundTimerSet', minutes });
  if (minutes < 1 || minutes > MAX_TIMER_MINUTES)
    return invalidInput('minutes', `A timer runs for 1 to ${MAX_TIMER_MINUTES} minutes, not ${minutes}.`);
  if (phaseOf(tournament) !== 'playing')
    return new Refusal('WRONG_PHASE', 'No round is being played.', { reason: 'NO_ROUND_RUNNING' });
  return adjusting(tournament, { type: 'RoundTimerSet', minutes });
}

/** Refuses a change that would not fit those who have entered. */
function fieldRefusal({ entrants }: Tournament, changed: string[]): Refusal | null {
  if (changed.includes('kind') && entrants.length > 0)
    return invalidInput(
      'kind',
      'The kind of a tournament cannot change once somebody has entered.',
      'KIND_FIXED',
    );
  if (changed.includes('cards') && entrants.some(({ nameRef }) => nameRef !== undefined))
    return invalidInput(
      'cards',
      'People who were entered by name cannot play online. Remove them first.',
      'NAMES_ENTERED',
    );
  if (changed.includes('partners') && new Set(entrants.map(({ entry }) => entry)).size < entrants.length)
    return invalidInput(
      'partners',
      'Partners cannot be drawn once pairs have entered. Remove those first.',
      'PAIRS_ENTERED',
    );
  return null;
}

export function changeSettings(
  tournament: Tournament,
  callerId: string,
  settings: TournamentSettings,
): Decision {
  const { rounds, agreements, settings: before } = tournament;
  const changed = changedSettings(before, settings);
  const refusal = fieldRefusal(tournament, changed);
  if (refusal) return refusal;
  const fixed = rounds.length > 0 && changed.find((name) => !CHANGEABLE_AFTER_THE_START.includes(name));
  if (fixed)
    return invalidInput(
      fixed,
      `The setting ${fixed} cannot change once the tournament has started.`,
      'SETTING_FIXED',
    );
  if (changed.includes('playOff') && rounds.some(({ bracket }) => bracket))
    return invalidInput(
      'playOff',
      'The play-off cannot change once it has been drawn.',
      'ROUNDS_ALREADY_DRAWN',
    );
  if (changed.includes('rounds') && rounds.some(({ deciding }) => deciding))
    return invalidInput(
      'rounds',
      'The number of rounds cannot change once a play-off or a deciding hand has been drawn.',
      'ROUNDS_ALREADY_DRAWN',
    );
  if (changed.includes('rounds') && settings.rounds < rounds.length)
    return invalidInput(
      'rounds',
      `The tournament cannot have fewer rounds than the ${rounds.length} that have been drawn.`,
      'ROUNDS_ALREADY_DRAWN',
    );
  if (changed.length === 0) return [];
  if (agreements >= MAX_AGREEMENTS)
    return new Refusal(
      'LIMIT_EXCEEDED',
      `The settings cannot change again, because a tournament allows at most ${MAX_AGREEMENTS} agreements to changes.`,
      {
        reason: 'TOO_MANY_ADJUSTMENTS',
      },
    );
  const change: TournamentEvent = { type: 'TournamentSettingsChanged', settings };
  return entrantOf(tournament, callerId)
    ? adjusting(tournament, change, { type: 'TournamentSettingsAgreed', playerId: callerId })
    : adjusting(tournament, change);
}

/** The round is named, so that a second tap or a second device cannot start the one after it. */
export function nextRoundRefusal(tournament: Tournament, round: number): Refusal | null {
  const { rounds } = tournament;
  if (round >= 1 && round <= rounds.length)
    return new Refusal('WRONG_PHASE', `Round ${round} has already started.`, { reason: 'ROUND_STARTED' });
  if (round !== rounds.length + 1)
    return invalidInput('round', `Only round ${rounds.length + 1} can start next, not round ${round}.`);
  if (phaseOf(tournament) === 'playing')
    return new Refusal('WRONG_PHASE', `Round ${rounds.length} is still being played.`, {
      reason: 'ROUND_RUNNING',
    });
  if (isPaused(tournament))
    return new Refusal('WRONG_PHASE', 'The tournament is paused. Resume it first.', {
      reason: 'TOURNAMENT_PAUSED',
    });
  return null;
}

function tooFewRefusal(tournament: Tournament): Refusal | null {
  const { settings } = tournament;
  const [needed, name] = hasPairs(settings) ? [2, 'pairs'] : [settings.rules.options.players, 'players'];
  const { entries } = seatingOf(tournament);
  return entries < needed
    ? new Refusal(
        'TOO_FEW_PLAYERS',
        `A round needs ${needed} ${name} who have checked in, but has only ${entries}.`,
      )
    : null;
}

export function startRound(tournament: Tournament, round: number, context: CommandContext): Decision {
  const refusal = nextRoundRefusal(tournament, round) ?? (round === 1 ? tooFewRefusal(tournament) : null);
  if (refusal) return refusal;
  const { length: awaited } = awaitedAgreements(tournament);
  if (awaited > 0)
    return new Refusal(
      'WRONG_PHASE',
      `${awaited} of the players must agree to the changed settings first, by checking in again.`,
      { reason: 'ENTRANTS_NOT_AGREED' },
    );
  return moveOn(tournament, context);
}

export function findTable({ rounds }: Tournament, round: number, table: number): RoundTable | Refusal {
  if (!rounds[round - 1]) return noSuchRound(round);
  return (
    rounds[round - 1]!.tables[table - 1] ??
    invalidInput('tableNumber', `Round ${round} has no table ${table}.`)
  );
}

export function callOffTable(tournament: Tournament, round: number, table: number): Decision {
  const found = findTable(tournament, round, table);
  if (found instanceof Refusal) return found;
  if (found.finished || found.calledOff) return [];
  return tournament.settings.cards === 'real'
    ? [{ type: 'ResultEntered', round, table, scores: found.scores, cutShort: true, winner: null }]
    : [{ type: 'TableCalledOff', round, table }];
}
