import type { PublicTournament } from './tournament';

/** This id replaces that of an erased player. No real player has it. */
export const ERASED_PLAYER = 'erased';

/** Replaces the ids of erased players. Their entries, scores and places stay. */
export function withoutPlayers(
  tournament: PublicTournament,
  isErased: (playerId: string) => boolean,
): PublicTournament {
  const masked = (playerId: string): string => (isErased(playerId) ? ERASED_PLAYER : playerId);
  return {
    ...tournament,
    organiserId: masked(tournament.organiserId),
    entrants: tournament.entrants.map((entrant) => ({
      ...entrant,
      playerId: masked(entrant.playerId),
      ...(entrant.accountId !== undefined && { accountId: masked(entrant.accountId) }),
    })),
    rounds: tournament.rounds.map((round) => ({
      ...round,
      leftIds: round.leftIds.map(masked),
      tables: round.tables.map((table) => ({
        ...table,
        sides: table.sides.map((side) => ({ ...side, playerIds: side.playerIds.map(masked) })),
      })),
    })),
  };
}
