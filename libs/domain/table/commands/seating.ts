import { DEFAULT_BOT_LEVEL } from '@gaigel/bots';
import { invalidInput, Refusal } from '@gaigel/refusal';
import { sideOf } from '@gaigel/rules';
import { type HasBlocked, playersMetByJoining, tableStarted } from '../access';
import { changedSettingsRefusal, haveAllAgreed, outdatedAgreementOf } from '../consent';
import type { Occupant } from '../events';
import { playerIdOf } from '../occupant';
import { leavingAborts } from '../participation';
import { ratedCompanyRefusal, unregisteredRefusal } from '../rated';
import { isRematchOffer, isRunning, memberIds, seatedPlayerIds, seatOf } from '../seats';
import type { TableSettings } from '../settings';
import type { Table } from '../table';
import type { Draft } from './draft';
import { abortMatch, closeTable, concedeMatch, startMatch } from './match';
import { releaseKeptSeats } from './rematch-offer';

function unknownSeat(table: Table, seat: number): Refusal | undefined {
  if (seat in table.seats) return undefined;
  return invalidInput('seat', `This table has the seats 0 to ${table.seats.length - 1}, not ${seat}.`);
}

function startRematchIfReady(draft: Draft): void {
  const { table } = draft;
  if (table.reservations.length > 0 && !table.seats.includes(null) && haveAllAgreed(table)) startMatch(draft);
}

/**
 * Seats the occupant: without a wanted seat, at the one kept for them or else the first free one. A blocked
 * player finds every seat closed, and so gets the same refusals as at a full table.
 */
export function takeSeat(
  draft: Draft,
  occupant: Occupant,
  wantedSeat: number | null,
  isBlocked = false,
): Refusal | undefined {
  const { seats, reservations } = draft.table;
  const unfit = ratedCompanyRefusal(draft.table.settings, [...seats, occupant]);
  if (unfit) return unfit;
  const playerId = playerIdOf(occupant);
  // The host may give a kept seat to a house bot, when its player does not come.
  const isOpen = (seat: number): boolean =>
    !isBlocked &&
    seats[seat] === null &&
    (playerId === null || (reservations[seat] ?? playerId) === playerId);

  const kept = playerId === null ? -1 : reservations.indexOf(playerId);
  const seat = wantedSeat ?? (isOpen(kept) ? kept : [...seats.keys()].find(isOpen));
  if (seat === undefined)
    return new Refusal('SEAT_TAKEN', 'No seat is free at this table.', { reason: 'TABLE_FULL' });
  if (!isOpen(seat))
    return unknownSeat(draft.table, seat) ?? new Refusal('SEAT_TAKEN', `Seat ${seat} is not free.`);

  const former = seatOf(seats, playerId);
  if (former !== null) draft.emit({ type: 'SeatVacated', seat: former, cause: 'left' });
  draft.emit({ type: 'SeatTaken', seat, occupant });
  startRematchIfReady(draft);
  return undefined;
}

export function join(
  draft: Draft,
  player: Occupant & { kind: 'player' },
  { seat: wantedSeat, settingsDigest }: { seat: number | null; settingsDigest?: string },
  account: { isRegistered?: boolean },
  hasBlocked: HasBlocked,
): Refusal | undefined {
  const { table } = draft;
  const held = seatOf(table.seats, player.playerId);
  if (held !== null && (wantedSeat ?? held) === held) return undefined;
  if (table.phase !== 'seating') return tableStarted();
  if (table.removedIds.includes(player.playerId))
    return new Refusal('FORBIDDEN', 'The host removed you from this table.', {
      reason: 'REMOVED_FROM_TABLE',
    });
  const others = playersMetByJoining(table, player.playerId);
  // A player asks for a rematch without seeing who has come to it, and it starts by itself.
  if (table.rematchOfId !== null && others.some((id) => hasBlocked(player.playerId, id)))
    return new Refusal('FORBIDDEN', 'A player whom you have blocked sits at this rematch.', {
      reason: 'BLOCKED_PLAYER_AT_REMATCH',
    });
  const isBlocked = others.some((id) => hasBlocked(id, player.playerId));
  // Sitting down agrees to the settings, but moving to another seat does not.
  const outdated = held === null ? outdatedAgreementOf(table, player.playerId) : undefined;
  // A player who takes their kept seat without naming any settings expects those of the match before.
  const expected = table.reservations.includes(player.playerId) ? outdated?.settingsDigest : undefined;
  const refusal =
    changedSettingsRefusal(table, settingsDigest ?? expected) ?? unregisteredRefusal(table.settings, account);
  if (refusal) return refusal;
  if (outdated) draft.emit({ type: 'SettingsAgreed', playerId: player.playerId });
  return takeSeat(draft, player, wantedSeat, isBlocked);
}

export function agree(draft: Draft, playerId: string, settingsDigest: string): Refusal | undefined {
  const { table } = draft;
  const refusal = changedSettingsRefusal(table, settingsDigest);
  if (refusal || table.phase !== 'seating' || !outdatedAgreementOf(table, playerId)) return refusal;
  draft.emit({ type: 'SettingsAgreed', playerId });
  startRematchIfReady(draft);
  return undefined;
}

export function clearSeat(draft: Draft, seat: number): Refusal | undefined {
  const occupant = draft.table.seats[seat];
  if (!occupant) return unknownSeat(draft.table, seat);
  if (playerIdOf(occupant) === draft.table.hostId && occupant.kind === 'player') {
    return invalidInput('seat', 'This is your own seat. Leave the table instead.');
  }
  draft.emit({ type: 'SeatVacated', seat, cause: 'removed' });
  return undefined;
}

export function unseatedPrivateHost(): Refusal {
  return invalidInput(
    'visibility',
    'Only its players see a private table, so its host must take a seat.',
    'PRIVATE_NEEDS_SEATED_HOST',
  );
}

export function changeSettings(draft: Draft, settings: TableSettings): Refusal | undefined {
  const { seats, hostId } = draft.table;
  const lastTaken = seats.findLastIndex((occupant) => occupant !== null);
  if (lastTaken >= settings.rules.options.players) {
    return invalidInput(
      'players',
      `Seat ${lastTaken} is taken. Clear it before making the table smaller.`,
      'SEAT_IN_THE_WAY',
    );
  }
  if (settings.visibility === 'private' && seatOf(seats, hostId) === null) return unseatedPrivateHost();
  draft.emit({ type: 'SettingsChanged', settings });
  startRematchIfReady(draft);
  return undefined;
}

export function start(draft: Draft): Refusal | undefined {
  const empty = draft.table.seats.indexOf(null);
  if (empty >= 0)
    return new Refusal('SEATS_EMPTY', `The match cannot start, because seat ${empty} is still empty.`);
  if (!haveAllAgreed(draft.table)) {
    return new Refusal(
      'WRONG_PHASE',
      'The settings have changed, and not every player has sent agreeToSettings.',
      {
        reason: 'NOT_AGREED',
      },
    );
  }
  startMatch(draft);
  return undefined;
}

export function leave(draft: Draft, playerId: string): void {
  const { seats, settings, hostId } = draft.table;
  const seat = seatOf(seats, playerId);
  if (seat !== null) {
    if (leavingAborts(draft.table)) abortMatch(draft, seat);
    else if (isRunning(draft.table) && settings.onLeave === 'concede')
      concedeMatch(draft, sideOf(seat, seats.length));
    draft.emit({ type: 'SeatVacated', seat, cause: 'left' });
    if (isRunning(draft.table)) {
      draft.emit({ type: 'SeatTaken', seat, occupant: { kind: 'houseBot', level: DEFAULT_BOT_LEVEL } });
    }
  }
  if (hostId === playerId)
    draft.emit({ type: 'HostChanged', hostId: seatedPlayerIds(draft.table)[0] ?? null });
  if (isRematchOffer(draft.table))
    releaseKeptSeats(draft, draft.table.reservations.includes(playerId) ? [{ playerId, cause: 'left' }] : []);
  if (memberIds(draft.table).length === 0) closeTable(draft, 'deserted', seat);
}
