import { Refusal } from '@gaigel/refusal';
import type { Actor, CommandContext } from '@gaigel/table';
import { sealDraw } from '../draw/rounds';
import type { TournamentCreated, TournamentEvent } from '../events';
import type { TournamentSettings } from '../settings';
import { endEvent, type Tournament } from '../tournament';
import { correct, type CorrectionCommand } from './correcting';
import { checkIn, checkOut, enter, type Entering, leave } from './entering';
import { callOffTable, changePause, changeSettings, startRound } from './organising';

const INVITE_BYTES = 12;

type OrganiserCommand =
  | { type: 'changeSettings'; settings: TournamentSettings }
  | { type: 'startRound'; round: number }
  | { type: 'pause'; paused: boolean }
  | { type: 'remove'; playerId: string }
  | { type: 'callOffTable'; round: number; table: number }
  | { type: 'cancel' };

export type TournamentCommand =
  | ({ type: 'enter' } & Entering)
  | { type: 'checkIn'; playerId: string; settingsVersion?: number }
  | { type: 'checkOut'; playerId: string }
  | { type: 'withdraw' }
  | CorrectionCommand
  | OrganiserCommand;

export type TournamentPlan = Omit<TournamentCreated, 'type' | 'inviteCode'>;

export function noSuchTournament(): Refusal {
  return new Refusal('NOT_FOUND', 'There is no such tournament.');
}

export function tournamentHasEnded(): Refusal {
  return new Refusal('WRONG_PHASE', 'This tournament has ended.', { reason: 'TOURNAMENT_ENDED' });
}

function notOrganiser(): Refusal {
  return new Refusal('FORBIDDEN', 'Only the organiser may do this.', { reason: 'NOT_ORGANISER' });
}

export function createTournament(plan: TournamentPlan, context: CommandContext): TournamentEvent[] {
  const inviteCode = context.randomHex(INVITE_BYTES);
  return [{ type: 'TournamentCreated', ...plan, inviteCode }, sealDraw(context)];
}

/** Corrections are possible until the tournament closes, since a slip is often noticed only at the prize-giving. */
export function decideCorrection(
  tournament: Tournament,
  playerId: string,
  command: CorrectionCommand,
): TournamentEvent[] | Refusal {
  if (tournament.closed || tournament.ending?.outcome === 'cancelled') return tournamentHasEnded();
  return playerId === tournament.organiserId ? correct(tournament, command) : notOrganiser();
}

/** Decides a command. An empty list of events means that the tournament already is as the command would leave it. */
export function decideTournament(
  tournament: Tournament,
  actor: Actor,
  command: TournamentCommand,
  context: CommandContext,
): TournamentEvent[] | Refusal {
  if (command.type === 'correctScore' || command.type === 'correctResult')
    return decideCorrection(tournament, actor.playerId, command);
  if (tournament.ending) return tournamentHasEnded();
  const isOrganiser = actor.playerId === tournament.organiserId;
  switch (command.type) {
    case 'enter':
      return enter(tournament, actor, command);
    case 'checkIn':
    case 'checkOut': {
      const by = command.playerId === actor.playerId ? 'self' : 'organiser';
      if (by === 'organiser' && !isOrganiser) return notOrganiser();
      return command.type === 'checkIn'
        ? checkIn(tournament, command.playerId, by, command.settingsVersion)
        : checkOut(tournament, command.playerId, by);
    }
    case 'withdraw':
      return leave(tournament, actor.playerId, 'withdrawn');
    default:
      return isOrganiser ? asOrganiser(tournament, command, context) : notOrganiser();
  }
}

function asOrganiser(
  tournament: Tournament,
  command: OrganiserCommand,
  context: CommandContext,
): TournamentEvent[] | Refusal {
  switch (command.type) {
    case 'changeSettings':
      return changeSettings(tournament, command.settings);
    case 'startRound':
      return startRound(tournament, command.round, context);
    case 'pause':
      return changePause(tournament, command.paused);
    case 'remove':
      return leave(tournament, command.playerId, 'removed');
    case 'callOffTable':
      return callOffTable(tournament, command.round, command.table);
    case 'cancel':
      return [endEvent('cancelled')];
  }
}
