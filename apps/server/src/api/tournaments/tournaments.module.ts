import type { AccessLog } from '@gaigel/accounts';
import type { Closers } from '@gaigel/runtime';
import {
  scheduleTournamentActions,
  TournamentTableSync,
  TournamentCommands,
  tournamentKind,
  type TournamentParts,
  TournamentReader,
} from '@gaigel/play';

export interface TournamentServices {
  tournamentCommands: TournamentCommands;
  tournamentReader: TournamentReader;
}

export function openTournaments(
  parts: Omit<TournamentParts, 'house'>,
  accessLog: AccessLog,
  closers: Closers,
): TournamentServices {
  const { node } = parts;
  const isGone = (playerId: string): boolean => accessLog.of(playerId).status !== 'active';
  const scheduler = closers.stopLater(scheduleTournamentActions({ ...parts, house: { isGone } }));
  // Only the player's own tournaments: anybody can make a guest and erase it, and working out a duty takes time.
  const scheduleFor = (playerId: string): void => {
    for (const [stream, { organiserId, enteredIds }] of node.streams.statesOf(tournamentKind))
      if (organiserId === playerId || enteredIds.includes(playerId)) scheduler.schedule(stream);
  };
  closers.stopLater({ stop: accessLog.onChange((playerId) => isGone(playerId) && scheduleFor(playerId)) });
  closers.stopLater(new TournamentTableSync(node));
  return { tournamentCommands: new TournamentCommands(node), tournamentReader: new TournamentReader(node) };
}
