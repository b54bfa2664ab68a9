import { Refusal } from '@gaigel/refusal';
import type { Actor, CommandContext } from '@gaigel/table';
import { sealDraw } from '../draw/rounds';
import type { TournamentCreated, TournamentEvent } from '../events';
import type { TournamentSettings } from '../settings';
import { endEvent, entrantOfAccount, type Tournament } from '../tournament';
import { correct, type CorrectionCommand } from './correcting';
import { checkIn, checkOut, enter, type Entering, leave } from './entering';
import { recordResult, type ResultToRecord } from './entered-results';
import { finish, settleTies } from './finishing';
import { announceName, claimEntry, enterByName, type EnteringByName, releaseClaim } from './named-people';
import { callOffTable, changePause, changeSettings, setTimer, startRound } from './organising';
import { notOrganiser, type Participant } from './roles';

const INVITE_BYTES = 12;

type OrganiserCommand =
  | { type: 'changeSettings'; settings: TournamentSettings }
  | { type: 'startRound'; round: number }
  | { type: 'pause'; paused: boolean }
  | { type: 'remove'; playerId: string }
  | { type: 'callOffTable'; round: number; table: number }
  | ({ type: 'enterByName' } & EnteringByName)
  | { type: 'setTimer'; minutes: number | null }
  | { type: 'settleTies'; round: number; places: number[] }
  | { type: 'finish' }
  | { type: 'cancel' };

type PlayerCommand =
  | ({ type: 'enter' } & Entering)
  | { type: 'checkIn'; playerId: string; settingsVersion?: number }
  | { type: 'checkOut'; playerId: string }
  | { type: 'withdraw' };

export type TournamentCommand =
  | PlayerCommand
  | { type: 'claim'; code: string }
  | { type: 'releaseClaim'; playerId: string }
  | { type: 'announceName'; playerId: string }
  | ({ type: 'recordResult' } & ResultToRecord)
  | CorrectionCommand
  | OrganiserCommand;

export type TournamentPlan = Omit<TournamentCreated, 'type' | 'inviteCode'>;

export function noSuchTournament(): Refusal {
  return new Refusal('NOT_FOUND', 'There is no such tournament.');
}

export function tournamentHasEnded(): Refusal {
  return new Refusal('WRONG_PHASE', 'This tournament has ended.', { reason: 'TOURNAMENT_ENDED' });
}

export function createTournament(plan: TournamentPlan, context: CommandContext): TournamentEvent[] {
  const inviteCode = context.randomHex(INVITE_BYTES);
  return [{ type: 'TournamentCreated', ...plan, inviteCode }, sealDraw(context)];
}

/** Corrections are possible until the tournament closes, since a slip is often noticed only at the prize-giving. */
export function decideCorrection(
  tournament: Tournament,
  { organises }: Participant,
  command: CorrectionCommand | Extract<TournamentCommand, { type: 'recordResult' }>,
): TournamentEvent[] | Refusal {
  if (tournament.closed || tournament.ending?.outcome === 'cancelled') return tournamentHasEnded();
  if (!organises) return notOrganiser();
  return command.type === 'recordResult' ? recordResult(tournament, command) : correct(tournament, command);
}

/** Decides a command. An empty list of events means that the tournament already is as the command would leave it. */
export function decideTournament(
  tournament: Tournament,
  actor: Actor & Participant,
  command: TournamentCommand,
  context: CommandContext,
): TournamentEvent[] | Refusal {
  if (tournament.closed) return tournamentHasEnded();
  switch (command.type) {
    case 'correctScore':
    case 'correctResult':
    case 'recordResult':
      return decideCorrection(tournament, actor, command);
    case 'claim':
      return claimEntry(tournament, actor.playerId, command.code);
    case 'releaseClaim':
      return releaseClaim(tournament, actor, command.playerId, context);
    case 'announceName':
      return announceName(tournament, actor, command.playerId);
    default:
      return tournament.ending ? tournamentHasEnded() : beforeTheEnd(tournament, actor, command, context);
  }
}

function beforeTheEnd(
  tournament: Tournament,
  actor: Actor & Participant,
  command: PlayerCommand | OrganiserCommand,
  context: CommandContext,
): TournamentEvent[] | Refusal {
  const ownId = entrantOfAccount(tournament, actor.playerId)?.playerId ?? actor.playerId;
  switch (command.type) {
    case 'enter':
      return enter(tournament, actor, command);
    case 'checkIn':
    case 'checkOut': {
      const by = [actor.playerId, ownId].includes(command.playerId) ? 'self' : 'organiser';
      if (by === 'organiser' && !actor.organises) return notOrganiser();
      const playerId = by === 'self' ? ownId : command.playerId;
      return command.type === 'checkIn'
        ? checkIn(tournament, playerId, by, command.settingsVersion)
        : checkOut(tournament, playerId, by);
    }
    case 'withdraw':
      // An entry by name could not be entered again, so it is only checked out.
      return ownId === actor.playerId
        ? leave(tournament, ownId, 'withdrawn')
        : checkOut(tournament, ownId, 'self');
    default:
      return actor.organises ? asOrganiser(tournament, actor.playerId, command, context) : notOrganiser();
  }
}

function asOrganiser(
  tournament: Tournament,
  callerId: string,
  command: OrganiserCommand,
  context: CommandContext,
): TournamentEvent[] | Refusal {
  switch (command.type) {
    case 'changeSettings':
      return changeSettings(tournament, callerId, command.settings);
    case 'startRound':
      return startRound(tournament, command.round, context);
    case 'pause':
      return changePause(tournament, command.paused);
    case 'remove':
      return leave(tournament, command.playerId, 'removed');
    case 'callOffTable':
      return callOffTable(tournament, command.round, command.table);
    case 'enterByName':
      return enterByName(tournament, command, context);
    case 'setTimer':
      return setTimer(tournament, command.minutes);
    case 'settleTies':
      return settleTies(tournament, command.round, command.places, context);
    case 'finish':
      return finish(tournament);
    case 'cancel':
      return [endEvent('cancelled')];
  }
}
