import { invalidInput, Refusal } from '@gaigel/refusal';
import type { Actor } from '@gaigel/table';
import type { PlayerLeft, TournamentEvent } from '../events';
import { ENTERINGS_PER_PLAYER, MOST_ENTERINGS, MOST_PLAYERS } from '../limits';
import { KINDS } from '../settings';
import { entrantOf, hasLeft, hasRoundsLeft, hasTakenPart, type Tournament } from '../tournament';

export interface Entering {
  inviteCode: string | null;
  /** In a Kreuzgaigel, the entry of a player who has no partner yet. */
  partnerOf: number | null;
  checkIn: boolean;
}

type Decision = TournamentEvent[] | Refusal;

function notEntered(): Refusal {
  return new Refusal('NOT_ENTERED', 'This player has not entered the tournament.');
}

function tooLate(): Refusal {
  return new Refusal('WRONG_PHASE', 'The last round has been drawn.');
}

function admissionRefusal(
  tournament: Tournament,
  playerId: string,
  inviteCode: string | null,
): Refusal | null {
  const { settings, organiserId, entrants, removedIds } = tournament;
  if (removedIds.includes(playerId))
    return new Refusal('FORBIDDEN', 'The organiser removed you from this tournament.');
  if (!hasRoundsLeft(tournament)) return tooLate();
  if (entrantOf(tournament, playerId)) return null;
  if (settings.access === 'invitation' && playerId !== organiserId && inviteCode !== tournament.inviteCode)
    return new Refusal('FORBIDDEN', 'This tournament is by invitation. Use the link from its organiser.');
  return entrants.length < MOST_PLAYERS
    ? null
    : new Refusal('LIMIT_EXCEEDED', `A tournament has at most ${MOST_PLAYERS} players.`);
}

function repetitionRefusal({ enteredIds }: Tournament, playerId: string): Refusal | null {
  if (enteredIds.filter((id) => id === playerId).length >= ENTERINGS_PER_PLAYER)
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A player enters a tournament at most ${ENTERINGS_PER_PLAYER} times.`,
    );
  return enteredIds.length < MOST_ENTERINGS
    ? null
    : new Refusal('LIMIT_EXCEEDED', `A tournament is entered at most ${MOST_ENTERINGS} times.`);
}

function partnerRefusal({ entrants, settings }: Tournament, entry: number): Refusal | null {
  const members = entrants.filter((entrant) => entrant.entry === entry);
  if (KINDS[settings.kind].playersPerEntry === 1)
    return invalidInput('partnerOf', 'In a Preisgaigel everybody plays alone.');
  if (members.every(hasLeft)) return invalidInput('partnerOf', `There is no entry ${entry}.`);
  return members.length > 1 ? new Refusal('SEAT_TAKEN', `Entry ${entry} is already a pair.`) : null;
}

/** Also brings back a player who had withdrawn, and moves one who has not played to another's entry. */
export function enter(tournament: Tournament, { playerId, isBot }: Actor, wish: Entering): Decision {
  const { partnerOf } = wish;
  const known = entrantOf(tournament, playerId);
  const moves = partnerOf !== null && partnerOf !== known?.entry;
  if (known && !hasLeft(known) && !moves)
    return new Refusal('ALREADY_ENTERED', 'You have already entered this tournament.');
  if (known && moves && hasTakenPart(tournament, known))
    return new Refusal('ALREADY_ENTERED', 'You have played under another entry, and pairs are fixed.');
  const refusal =
    admissionRefusal(tournament, playerId, wish.inviteCode) ??
    repetitionRefusal(tournament, playerId) ??
    (moves ? partnerRefusal(tournament, partnerOf) : null);
  if (refusal) return refusal;

  const entry = partnerOf ?? known?.entry ?? tournament.lastEntry + 1;
  const entered: TournamentEvent = { type: 'PlayerEntered', playerId, isBot, entry };
  const isHere = wish.checkIn || known?.status === 'checkedIn';
  return isHere ? [entered, { type: 'PlayerCheckedIn', playerId }] : [entered];
}

export function checkIn(tournament: Tournament, playerId: string): Decision {
  const entrant = entrantOf(tournament, playerId);
  if (!entrant || hasLeft(entrant)) return notEntered();
  if (entrant.status === 'checkedIn') return [];
  return hasRoundsLeft(tournament) ? [{ type: 'PlayerCheckedIn', playerId }] : tooLate();
}

export function leave(tournament: Tournament, playerId: string, cause: PlayerLeft['cause']): Decision {
  const entrant = entrantOf(tournament, playerId);
  if (!entrant) return notEntered();
  return entrant.status === cause || entrant.status === 'removed'
    ? []
    : [{ type: 'PlayerLeft', playerId, cause }];
}
