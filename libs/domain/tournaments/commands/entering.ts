import { invalidInput, Refusal } from '@gaigel/refusal';
import type { Actor } from '@gaigel/table';
import { outdatedSettingsOf, settingsVersionOf } from '../agreement';
import type { PlayerLeft, TournamentEvent } from '../events';
import {
  CHECK_OUTS_PER_PLAYER,
  ENTERINGS_PER_PLAYER,
  MAX_CHECK_OUTS,
  MAX_ENTERINGS,
  MAX_PLAYERS,
} from '../limits';
import {
  type Entrant,
  entrantOf,
  entrantOfAccount,
  hasLeft,
  hasRoundsLeft,
  hasTakenPart,
  type Tournament,
} from '../tournament';

export interface Entering {
  inviteCode: string | null;
  /** In a Kreuzgaigel, the entry of a player who has no partner yet. */
  partnerOf: number | null;
  checkIn: boolean;
  /** The version of the settings that the player was shown. By default it is the current one. */
  settingsVersion?: number;
}

type Decision = TournamentEvent[] | Refusal;

export function notEntered(): Refusal {
  return new Refusal('NOT_ENTERED', 'This player has not entered the tournament.');
}

export function tooLate(): Refusal {
  return new Refusal('WRONG_PHASE', 'It is too late for that, because the last round has been drawn.', {
    reason: 'LAST_ROUND_DRAWN',
  });
}

export function tournamentFull(): Refusal {
  return new Refusal('LIMIT_EXCEEDED', `A tournament has at most ${MAX_PLAYERS} players.`, {
    reason: 'TOURNAMENT_FULL',
  });
}

function admissionRefusal(
  tournament: Tournament,
  playerId: string,
  inviteCode: string | null,
): Refusal | null {
  const { settings, organiserId, removedIds } = tournament;
  if (removedIds.includes(playerId))
    return new Refusal('FORBIDDEN', 'The organiser removed you from this tournament.', {
      reason: 'REMOVED_FROM_TOURNAMENT',
    });
  if (!hasRoundsLeft(tournament)) return tooLate();
  if (entrantOf(tournament, playerId)) return null;
  if (settings.access === 'invitation' && playerId !== organiserId && inviteCode !== tournament.inviteCode)
    return new Refusal('FORBIDDEN', 'This tournament is by invitation. Use the link from its organiser.', {
      reason: 'INVITATION_REQUIRED',
    });
  return null;
}

function repetitionRefusal({ enteredIds }: Tournament, playerId: string): Refusal | null {
  if (enteredIds.filter((id) => id === playerId).length >= ENTERINGS_PER_PLAYER)
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A player enters a tournament at most ${ENTERINGS_PER_PLAYER} times.`,
      { reason: 'ENTERED_TOO_OFTEN' },
    );
  return null;
}

export function roomRefusal(
  { entrants, enteredIds }: Tournament,
  newPlayers: number,
  enterings: number,
): Refusal | null {
  if (entrants.length + newPlayers > MAX_PLAYERS) return tournamentFull();
  return enteredIds.length + enterings <= MAX_ENTERINGS
    ? null
    : new Refusal(
        'LIMIT_EXCEEDED',
        `A tournament can be entered at most ${MAX_ENTERINGS} times, by all players together.`,
        {
          reason: 'TOO_MANY_ENTRIES',
        },
      );
}

export function partnerRefusal({ entrants, settings }: Tournament, entry: number): Refusal | null {
  const members = entrants.filter((entrant) => entrant.entry === entry);
  if (settings.kind === 'preisgaigel')
    return invalidInput('partnerOf', 'A Preisgaigel has no pairs, so leave partnerOf out.');
  if (settings.partners !== 'chosen')
    return invalidInput('partnerOf', 'Partners are drawn by lot, so leave partnerOf out.');
  if (members.every(hasLeft)) return invalidInput('partnerOf', `There is no entry ${entry}.`, 'PARTNER_GONE');
  return members.length > 1
    ? new Refusal('SEAT_TAKEN', `Entry ${entry} is already a pair.`, { reason: 'PARTNER_TAKEN' })
    : null;
}

function unseenSettingsRefusal(tournament: Tournament, seenVersion: number | undefined): Refusal | null {
  if (seenVersion === undefined || seenVersion === settingsVersionOf(tournament)) return null;
  return new Refusal(
    'WRONG_PHASE',
    'The settings have changed. Read them again, and send the new settingsVersion.',
    {
      reason: 'TOURNAMENT_SETTINGS_CHANGED',
    },
  );
}

function agreementBy(tournament: Tournament, entrant: Entrant): TournamentEvent[] {
  return outdatedSettingsOf(tournament, entrant)
    ? [{ type: 'TournamentSettingsAgreed', playerId: entrant.playerId }]
    : [];
}

/** Enters a player. It also brings back one who had withdrawn, and moves one who has not played to another's entry. */
export function enter(tournament: Tournament, { playerId, isBot }: Actor, request: Entering): Decision {
  const { partnerOf } = request;
  const known = entrantOfAccount(tournament, playerId);
  const moves = partnerOf !== null && partnerOf !== known?.entry;
  if (known && (known.playerId !== playerId || (!hasLeft(known) && !moves)))
    return new Refusal('ALREADY_ENTERED', 'You have already entered this tournament.');
  if (known && moves && hasTakenPart(tournament, known))
    return new Refusal('ALREADY_ENTERED', 'You have played under another entry, and pairs are fixed.', {
      reason: 'PAIRS_FIXED',
    });
  const refusal =
    admissionRefusal(tournament, playerId, request.inviteCode) ??
    repetitionRefusal(tournament, playerId) ??
    roomRefusal(tournament, Number(!known), 1) ??
    unseenSettingsRefusal(tournament, request.settingsVersion) ??
    (moves ? partnerRefusal(tournament, partnerOf) : null);
  if (refusal) return refusal;

  const entry = partnerOf ?? known?.entry ?? tournament.lastEntry + 1;
  const entered: TournamentEvent = { type: 'PlayerEntered', playerId, isBot, entry };
  const isHere = request.checkIn || known?.status === 'checkedIn';
  const agreed = known && request.checkIn ? agreementBy(tournament, known) : [];
  return isHere ? [entered, { type: 'PlayerCheckedIn', playerId }, ...agreed] : [entered];
}

/** A player who has played may still check in for a deciding hand, but online not once one has been drawn. */
function mayCheckIn(tournament: Tournament, entrant: Entrant): boolean {
  if (hasRoundsLeft(tournament)) return true;
  const { settings, rounds } = tournament;
  return (
    hasTakenPart(tournament, entrant) &&
    (settings.cards === 'real' || !rounds.some(({ deciding }) => deciding))
  );
}

/** A player's own check-in also agrees to changed settings. The organiser cannot agree for them. */
export function checkIn(
  tournament: Tournament,
  playerId: string,
  by: 'self' | 'organiser',
  settingsVersion?: number,
): Decision {
  const entrant = entrantOf(tournament, playerId);
  if (!entrant || hasLeft(entrant)) return notEntered();
  const refusal = unseenSettingsRefusal(tournament, settingsVersion);
  if (refusal) return refusal;
  const agreed = by === 'self' ? agreementBy(tournament, entrant) : [];
  if (entrant.status === 'checkedIn') return agreed;
  return mayCheckIn(tournament, entrant) ? [{ type: 'PlayerCheckedIn', playerId }, ...agreed] : tooLate();
}

/**
 * Online, checking out is refused after the last draw, where it would forfeit a tie for first place and so end the
 * tournament.
 */
export function checkOut(tournament: Tournament, playerId: string, cause: 'self' | 'organiser'): Decision {
  const entrant = entrantOf(tournament, playerId);
  if (!entrant || hasLeft(entrant)) return notEntered();
  if (entrant.status === 'entered') return [];
  if (!hasRoundsLeft(tournament) && tournament.settings.cards === 'online') return tooLate();
  const { checkedOutIds } = tournament;
  // The organiser is not held to the player's limit, or a player could use it up and hold up the draw.
  const isTooOften =
    cause === 'self' && checkedOutIds.filter((id) => id === playerId).length >= CHECK_OUTS_PER_PLAYER;
  if (!isTooOften && checkedOutIds.length < MAX_CHECK_OUTS)
    return [{ type: 'PlayerCheckedOut', playerId, cause }];
  return new Refusal(
    'LIMIT_EXCEEDED',
    `A player checks out at most ${CHECK_OUTS_PER_PLAYER} times, and all players together at most ${MAX_CHECK_OUTS} times.`,
    { reason: 'TOO_MANY_CHECK_OUTS' },
  );
}

export function leave(tournament: Tournament, playerId: string, cause: PlayerLeft['cause']): Decision {
  const entrant = entrantOf(tournament, playerId);
  if (!entrant) return notEntered();
  return entrant.status === cause || entrant.status === 'removed'
    ? []
    : [{ type: 'PlayerLeft', playerId, cause }];
}
