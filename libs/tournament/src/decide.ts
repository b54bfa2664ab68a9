import { Refusal } from '@gaigel/refusal';
import type { Actor, Circumstances } from '@gaigel/table';
import { checkIn, enter, type Entering, leave } from './commands/entering';
import { callOffTable, changePause, changeSettings, correctScore, startRound } from './commands/organising';
import type { TournamentCreated, TournamentEvent } from './events';
import { sealDraw } from './rounds';
import type { TournamentSettings } from './settings';
import type { Tournament } from './tournament';

const INVITE_BYTES = 12;

type OrganiserCommand =
  | { type: 'changeSettings'; settings: TournamentSettings }
  | { type: 'startRound'; round: number }
  | { type: 'pause'; paused: boolean }
  | { type: 'remove'; playerId: string }
  | { type: 'callOffTable'; round: number; table: number }
  | { type: 'correctScore'; round: number; entry: number; to: number; reasonRef: string }
  | { type: 'cancel' };

export type TournamentCommand =
  | ({ type: 'enter' } & Entering)
  | { type: 'checkIn'; playerId: string }
  | { type: 'withdraw' }
  | OrganiserCommand;

export type TournamentPlan = Omit<TournamentCreated, 'type' | 'inviteCode'>;

export function noSuchTournament(): Refusal {
  return new Refusal('NOT_FOUND', 'There is no such tournament.');
}

export function tournamentHasEnded(): Refusal {
  return new Refusal('WRONG_PHASE', 'This tournament has ended.');
}

function notOrganiser(): Refusal {
  return new Refusal('FORBIDDEN', 'Only the organiser may do this.');
}

export function createTournament(plan: TournamentPlan, circumstances: Circumstances): TournamentEvent[] {
  const inviteCode = circumstances.randomHex(INVITE_BYTES);
  return [{ type: 'TournamentCreated', ...plan, inviteCode }, sealDraw(circumstances)];
}

/** No events means that the tournament already is as the command would leave it. */
export function decideTournament(
  tournament: Tournament,
  actor: Actor,
  command: TournamentCommand,
  circumstances: Circumstances,
): TournamentEvent[] | Refusal {
  const { organiserId, ending, closed } = tournament;
  // A slip is often noticed only at the prize-giving.
  const mendsResults = command.type === 'correctScore' && ending?.outcome === 'finished' && !closed;
  if (ending && !mendsResults) return tournamentHasEnded();
  const isOrganiser = actor.playerId === organiserId;
  switch (command.type) {
    case 'enter':
      return enter(tournament, actor, command);
    case 'checkIn':
      return isOrganiser || command.playerId === actor.playerId
        ? checkIn(tournament, command.playerId)
        : notOrganiser();
    case 'withdraw':
      return leave(tournament, actor.playerId, 'withdrawn');
    default:
      return isOrganiser ? asOrganiser(tournament, command, circumstances) : notOrganiser();
  }
}

function asOrganiser(
  tournament: Tournament,
  command: OrganiserCommand,
  circumstances: Circumstances,
): TournamentEvent[] | Refusal {
  switch (command.type) {
    case 'changeSettings':
      return changeSettings(tournament, command.settings);
    case 'startRound':
      return startRound(tournament, command.round, circumstances);
    case 'pause':
      return changePause(tournament, command.paused);
    case 'remove':
      return leave(tournament, command.playerId, 'removed');
    case 'callOffTable':
      return callOffTable(tournament, command.round, command.table);
    case 'correctScore':
      return correctScore(tournament, command);
    case 'cancel':
      return [{ type: 'TournamentEnded', outcome: 'cancelled' }];
  }
}
