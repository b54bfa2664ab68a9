import { outdatedSettingsOf, settingsVersionOf } from './agreement';
import { type Seating, seatingOf } from './draw/seating';
import type { WrittenResult } from './events';
import { type SideResult, sideResults } from './results';
import type { TournamentSettings } from './settings';
import { type EntryStanding, sharesPlace, standingsOf } from './standings';
import { matchIn, type TableMatch } from './table-match';
import {
  accountOf,
  byesOf,
  type Entrant,
  entrantOfAccount,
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
import { endNeedsConfirmation, type Upcoming, upcoming } from './upcoming';

export interface EntrantView extends Entrant {
  enteredByName: boolean;
  claimed: boolean;
  onRoster: boolean;
  mustAgree: boolean;
  sharesPlace: boolean;
}

export interface EntryView extends EntryStanding {
  /** The tie-break as a whole number, rounded up. */
  opponentsScore: number | null;
  players: EntrantView[];
}

export interface RoundTableView extends Pick<RoundTable, 'matchId' | 'hands' | 'finished' | 'calledOff'> {
  round: number;
  number: number;
  tableId: string | null;
  sides: SideResult[];
  entered: boolean;
  sentResult: WrittenResult | null;
}

export interface RoundView extends Pick<Round, 'deciding' | 'seed' | 'commitment' | 'bye'>, TableMatch {
  number: number;
  byes: number[];
  /** The size of the play-off's bracket: 2 in the final. */
  playOff: number | null;
  tables: RoundTableView[];
}

/** All that one viewer may know of a tournament. The API resolves fields from this. */
export interface TournamentView extends Pick<
  PublicTournament,
  'id' | 'organiserId' | 'nameRef' | 'clubId' | 'settings' | 'closed' | 'corrections'
> {
  createdAt: Date;
  endedAt: Date | null;
  phase: TournamentPhase;
  paused: boolean;
  acceptsEntries: boolean;
  upcoming: Upcoming | null;
  nextSeating: Seating | null;
  timerEndsAt: Date | null;
  inviteCode: string | null;
  nextCommitment: string | null;
  playerCount: number;
  rounds: RoundView[];
  currentRound: RoundView | null;
  standings: EntryView[];
  endNeedsConfirmation: boolean;
  settingsVersion: number | null;
  myEntry: EntryView | null;
  myEntrant: EntrantView | null;
  myAgreedSettings: TournamentSettings | null;
  myTable: RoundTableView | null;
}

type Shared = Pick<TournamentView, 'rounds' | 'standings' | 'upcoming' | 'nextSeating'>;

/** Every player follows the same state, so what they all see is worked out once. */
const sharedByState = new WeakMap<PublicTournament, Shared>();

/** Only ended tournaments come from the archive, so any other still has its private fields. */
function isOpen(tournament: PublicTournament): tournament is Tournament {
  return tournament.ending === null;
}

function viewRounds(tournament: PublicTournament, standings: EntryStanding[]): RoundView[] {
  const results = new Map(standings.map(({ entry, results }) => [entry, results]));
  const { settings } = tournament;
  return tournament.rounds.map((round, index) => {
    const { deciding, seed, commitment, bye, bracket, opened } = round;
    return {
      ...{ number: index + 1, deciding, seed, commitment, bye, ...matchIn(settings, round) },
      byes: byesOf(round),
      playOff: bracket?.length ?? null,
      tables: round.tables.map((table, place) => {
        const { id, matchId, hands, finished, calledOff, entered = false, sentResult = null } = table;
        return {
          ...{ round: index + 1, number: place + 1, matchId, hands, finished, calledOff, entered },
          tableId: opened && settings.cards === 'online' ? id : null,
          sides: sideResults(tournament, results, index + 1, table),
          sentResult: finished ? null : sentResult,
        };
      }),
    };
  });
}

function viewEntry(tournament: PublicTournament, standing: EntryStanding): EntryView {
  return {
    ...standing,
    opponentsScore: standing.tieBreak === null ? null : Math.ceil(standing.tieBreak),
    players: standing.players.map((entrant) => ({
      ...entrant,
      enteredByName: entrant.nameRef !== undefined,
      claimed: entrant.accountId !== undefined,
      onRoster: entrant.memberId !== undefined,
      mustAgree: isOpen(tournament) && outdatedSettingsOf(tournament, entrant) !== null,
      sharesPlace: sharesPlace(tournament, standing, entrant),
    })),
  };
}

function sharedOf(tournament: PublicTournament): Shared {
  const known = sharedByState.get(tournament);
  if (known) return known;
  const standings = standingsOf(tournament);
  const shared = {
    rounds: viewRounds(tournament, standings),
    standings: standings.map((standing) => viewEntry(tournament, standing)),
    upcoming: phaseOf(tournament) === 'betweenRounds' ? upcoming(tournament) : null,
    nextSeating: isOpen(tournament) && hasRoundsLeft(tournament) ? seatingOf(tournament) : null,
  };
  sharedByState.set(tournament, shared);
  return shared;
}

/** Finds an entry by a player's id in the tournament, or by the account that has claimed it. */
export function entryOfPlayer(standings: EntryView[], playerId: string | null): EntryView | null {
  if (playerId === null) return null;
  const isThePlayer = (player: Entrant): boolean => [player.playerId, accountOf(player)].includes(playerId);
  return standings.find(({ players }) => players.some(isThePlayer)) ?? null;
}

/** Views a tournament from the log or from the archive, which holds none of its secrets. */
export function viewTournament(
  tournament: PublicTournament | Tournament,
  viewerId: string | null,
  organises: boolean = viewerId === tournament.organiserId,
): TournamentView {
  const { id, organiserId, nameRef, clubId, settings, closed, corrections, ending, entrants, rounds } =
    tournament;
  const shared = sharedOf(tournament);
  const viewer = entrantOfAccount(tournament, viewerId);
  const plays = viewer !== undefined && !hasLeft(viewer);
  const currentRound = shared.rounds.at(-1) ?? null;
  const myPlace = rounds
    .at(-1)
    ?.tables.findIndex(({ sides }) => sides.some(({ playerIds }) => playerIds.includes(viewerId ?? '')));
  const hasSeat = plays && ending === null && !rounds.at(-1)?.leftIds.includes(viewer.playerId);
  const myEntry = entryOfPlayer(shared.standings, viewerId);
  const open = isOpen(tournament) ? tournament : null;
  const myTable = currentRound?.tables[myPlace ?? -1];
  return {
    ...{ id, organiserId, nameRef, clubId, settings, closed, corrections, currentRound, ...shared },
    createdAt: new Date(tournament.createdAt),
    endedAt: ending && new Date(ending.at),
    phase: phaseOf(tournament),
    paused: isPaused(tournament),
    acceptsEntries: ending === null && hasRoundsLeft(tournament),
    inviteCode: plays || organises ? ('inviteCode' in tournament ? tournament.inviteCode : null) : null,
    nextCommitment: open?.nextDraw?.commitment ?? null,
    timerEndsAt: open?.timerEndsAt && phaseOf(open) === 'playing' ? new Date(open.timerEndsAt) : null,
    playerCount: entrants.length,
    endNeedsConfirmation: open !== null && shared.upcoming === 'end' && endNeedsConfirmation(open),
    settingsVersion: open && settingsVersionOf(open),
    myEntry,
    myEntrant: myEntry?.players.find(({ playerId }) => playerId === viewer?.playerId) ?? null,
    myAgreedSettings: open && viewer ? outdatedSettingsOf(open, viewer) : null,
    myTable: hasSeat && myTable?.tableId && !myTable.finished ? myTable : null,
  };
}
