import { upcoming } from './draw/draw-round';
import { type EntryStanding, standingsOf } from './standings';
import {
  entrantOf,
  hasLeft,
  hasRoundsLeft,
  isPaused,
  phaseOf,
  type PublicTournament,
  type Round,
  type RoundTable,
  type Tournament,
  type TournamentPhase,
} from './tournament';

export interface RoundTableView extends Pick<RoundTable, 'matchId' | 'hands' | 'finished' | 'calledOff'> {
  round: number;
  number: number;
  tableId: string | null;
  sides: { entry: number | null; score: number; won: boolean }[];
}

export interface RoundView extends Pick<Round, 'deciding' | 'seed' | 'commitment' | 'bye'> {
  number: number;
  tables: RoundTableView[];
}

/** All that one viewer may know of a tournament. The API resolves fields from this. */
export interface TournamentView extends Pick<
  PublicTournament,
  'id' | 'organiserId' | 'nameRef' | 'settings' | 'closed' | 'corrections'
> {
  createdAt: Date;
  endedAt: Date | null;
  phase: TournamentPhase;
  paused: boolean;
  acceptsEntries: boolean;
  upcoming: ReturnType<typeof upcoming> | null;
  inviteCode: string | null;
  nextCommitment: string | null;
  playerCount: number;
  rounds: RoundView[];
  currentRound: RoundView | null;
  standings: EntryStanding[];
  myEntry: EntryStanding | null;
  myTable: RoundTableView | null;
}

type Shared = Pick<TournamentView, 'rounds' | 'standings' | 'upcoming'>;

/** Every player follows the same state, so what they all see is worked out once. */
const sharedByState = new WeakMap<PublicTournament, Shared>();

function viewRound({ deciding, seed, commitment, bye, tables, opened }: Round, index: number): RoundView {
  return {
    ...{ number: index + 1, deciding, seed, commitment, bye },
    tables: tables.map(({ id, matchId, hands, finished, calledOff, sides, scores, winner }, place) => ({
      ...{ round: index + 1, number: place + 1, matchId, hands, finished, calledOff },
      tableId: opened ? id : null,
      sides: sides.map(({ entry }, side) => ({ entry, score: scores[side]!, won: side === winner })),
    })),
  };
}

function sharedOf(tournament: PublicTournament): Shared {
  const shared = sharedByState.get(tournament) ?? {
    rounds: tournament.rounds.map(viewRound),
    standings: standingsOf(tournament),
    upcoming: phaseOf(tournament) === 'betweenRounds' ? upcoming(tournament) : null,
  };
  sharedByState.set(tournament, shared);
  return shared;
}

export function entryOfPlayer(standings: EntryStanding[], playerId: string | null): EntryStanding | null {
  return standings.find(({ players }) => players.some((player) => player.playerId === playerId)) ?? null;
}

/** One from the archive has no secrets left. */
export function viewTournament(
  tournament: PublicTournament & Partial<Tournament>,
  viewerId: string | null,
): TournamentView {
  const { id, organiserId, nameRef, settings, closed, corrections, ending, entrants, rounds } = tournament;
  const shared = sharedOf(tournament);
  const viewer = entrantOf(tournament, viewerId);
  const plays = viewer !== undefined && !hasLeft(viewer);
  const currentRound = shared.rounds.at(-1) ?? null;
  const myPlace = rounds
    .at(-1)
    ?.tables.findIndex(({ sides }) => sides.some(({ playerIds }) => playerIds.includes(viewerId ?? '')));
  const hasSeat = plays && ending === null && !rounds.at(-1)?.leftIds.includes(viewer.playerId);
  const myTable = currentRound?.tables[myPlace ?? -1];
  return {
    ...{ id, organiserId, nameRef, settings, closed, corrections, currentRound, ...shared },
    createdAt: new Date(tournament.createdAt),
    endedAt: ending && new Date(ending.at),
    phase: phaseOf(tournament),
    paused: isPaused(tournament),
    acceptsEntries: ending === null && hasRoundsLeft(tournament),
    inviteCode: plays || viewerId === organiserId ? (tournament.inviteCode ?? null) : null,
    nextCommitment: tournament.nextDraw?.commitment ?? null,
    playerCount: entrants.length,
    myEntry: entryOfPlayer(shared.standings, viewerId),
    myTable: hasSeat && myTable?.tableId && !myTable.finished ? myTable : null,
  };
}
