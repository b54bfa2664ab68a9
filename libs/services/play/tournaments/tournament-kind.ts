import type { StreamKind } from '@gaigel/streams';
import {
  evolveTournament,
  type Tournament,
  TOURNAMENT_STREAM_PREFIX,
  type TournamentEvent,
  tournamentIdOf,
} from '@gaigel/tournaments';

export const tournamentKind: StreamKind<Tournament, TournamentEvent> = {
  prefix: TOURNAMENT_STREAM_PREFIX,
  evolve: (state, { stream, events, at }) =>
    evolveTournament(tournamentIdOf(stream)!, state, events, Date.parse(at)),
  isClosed: (events) => events.at(-1)?.type === 'TournamentClosed',
};
