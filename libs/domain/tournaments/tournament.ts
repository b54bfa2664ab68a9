import type {
  DrawnSide,
  NamedPerson,
  PlayerCheckedOut,
  PlayerLeft,
  RoundOutline,
  ScoreCorrected,
  TableReport,
  TournamentEnded,
  WrittenResult,
} from './events';
import type { TournamentSettings } from './settings';

/**
 * Raise this when the same events would give other standings, and keep the old scoring for tournaments that
 * have ended.
 */
const SCORING_REVISION = 2;

/** An entrant has a `nameRef` if the organiser entered them by name. */
export interface Entrant extends Partial<NamedPerson> {
  /** This is an account's id, unless the player was entered by name. */
  playerId: string;
  /** The account that has claimed an entry by name. */
  accountId?: string;
  isBot: boolean;
  /** Entries are numbered from 1 in the order of entering. The two players of a pair share the number. */
  entry: number;
  status: 'entered' | 'checkedIn' | PlayerLeft['cause'];
  /** Why the player is no longer checked in. */
  checkOutCause?: PlayerCheckedOut['cause'];
  /** The version of the settings that the player entered under, or last agreed to. */
  agreedVersion: number;
}

export interface RoundTable extends TableReport {
  id: string;
  sides: DrawnSide[];
  calledOff: boolean;
  /** The organiser's result, which replaces the one that was played. */
  correctedResult?: Pick<TableReport, 'scores' | 'winner'>;
  /** Whether the table played with real cards, and the organiser has entered its result. */
  entered?: true;
  /** The result that the table has sent and that waits for the organiser, and how many it has sent in all. */
  sentResult?: WrittenResult & { count: number };
}

export interface Round extends RoundOutline {
  seed: string;
  commitment: string;
  tables: RoundTable[];
  opened: boolean;
  /** The players who have left since the draw. Their seats are lost, even if they come back. */
  leftIds: string[];
}

export interface Correction extends Omit<ScoreCorrected, 'type'> {
  at: number;
}

/** All that anybody may know of a tournament. It is plain data, since the read models store it. */
export interface PublicTournament {
  id: string;
  createdAt: number;
  organiserId: string;
  nameRef: string | null;
  clubId: string | null;
  settings: TournamentSettings;
  /** A player who leaves before taking part is no longer listed. */
  entrants: Entrant[];
  rounds: Round[];
  corrections: Correction[];
  /** How often the tournament was paused or resumed. The number is odd while it is paused. */
  pauseChanges: number;
  ending: (Omit<TournamentEnded, 'type'> & { at: number }) | null;
  closed: boolean;
}

export interface Tournament extends PublicTournament {
  inviteCode: string;
  nextDraw: { seed: string; commitment: string } | null;
  /** The codes with which people who were entered by name claim their entries, by player id. */
  claimCodes: Record<string, string>;
  /** The codes on the slips of the latest round's tables. */
  slipCodes: string[];
  /** How often a name was corrected or erased, or a claim made or released. */
  nameChanges: number;
  timerEndsAt: number | null;
  lastEntry: number;
  /** A player's id for each time that they have entered. */
  enteredIds: string[];
  removedIds: string[];
  /** A player's id for each time that they or the organiser checked them out. */
  checkedOutIds: string[];
  /** All settings before the current ones, by version. */
  earlierSettings: TournamentSettings[];
  /** How often players have agreed to changed settings. */
  agreements: number;
  /** How many corrections there were when the latest round was drawn. */
  correctionsAtDraw: number;
  /** Whether a score was corrected after the latest round's last table had ended. */
  correctedAfterRound: boolean;
  /** How often the tournament was paused, a timer was set or its settings were changed. */
  adjustments: number;
  changedAt: number;
}

export const TOURNAMENT_PHASES = ['entering', 'playing', 'betweenRounds', 'finished', 'cancelled'] as const;
export type TournamentPhase = (typeof TOURNAMENT_PHASES)[number];

export function phaseOf({ ending, rounds }: PublicTournament): TournamentPhase {
  if (ending) return ending.outcome;
  if (rounds.length === 0) return 'entering';
  return isOver(rounds.at(-1)!) ? 'betweenRounds' : 'playing';
}

export function endEvent(outcome: TournamentEnded['outcome']): TournamentEnded {
  return { type: 'TournamentEnded', outcome, scoringRevision: SCORING_REVISION };
}

/** Prizes were given by the standings at the end, so a tournament keeps the scoring that it ended under. */
export function usesFirstScoring({ ending }: PublicTournament): boolean {
  return ending !== null && ending.scoringRevision === undefined;
}

/** Returns the players of one side. Sides alternate round the table. */
export function playersAt(
  { sides, noShowSeats = [] }: Pick<RoundTable, 'sides' | 'noShowSeats'>,
  side: number,
): { playerId: string; missed: boolean }[] {
  return sides[side]!.playerIds.map((playerId, index) => ({
    playerId,
    missed: noShowSeats.includes(index * sides.length + side),
  }));
}

/** Whether one of the side's players made a move. A report of format 1 tells only that hands were played. */
export function hasMovedAt({ sides, movedSeats, hands, entered }: RoundTable, side: number): boolean {
  if (entered) return true;
  return sides[side]!.playerIds.some(
    (_, index) => movedSeats?.includes(index * sides.length + side) ?? hands > 0,
  );
}

export function isOver({ tables }: Round): boolean {
  return tables.every(({ finished }) => finished);
}

export function isPaused({ pauseChanges, ending }: PublicTournament): boolean {
  return ending === null && pauseChanges % 2 === 1;
}

/** Whether the tournament is in the public lists. A club lists its own. */
export function isListed({ settings, clubId }: PublicTournament): boolean {
  return settings.access === 'public' && clubId === null;
}

export function hasRoundsLeft({ rounds, settings }: PublicTournament): boolean {
  return rounds.length < settings.rounds && !rounds.some(({ deciding }) => deciding);
}

export function entrantOf({ entrants }: PublicTournament, playerId: string | null): Entrant | undefined {
  return entrants.find((entrant) => entrant.playerId === playerId);
}

/** Returns the account behind an entrant, or null for somebody who was entered by name and has claimed nothing. */
export function accountOf({ playerId, nameRef, accountId }: Entrant): string | null {
  return nameRef === undefined ? playerId : (accountId ?? null);
}

/** Finds the entrant who entered with this account, or whose entry it has claimed. */
export function entrantOfAccount(
  { entrants }: PublicTournament,
  accountId: string | null,
): Entrant | undefined {
  return accountId === null ? undefined : entrants.find((entrant) => accountOf(entrant) === accountId);
}

export function hasLeft({ status }: Entrant): boolean {
  return status === 'withdrawn' || status === 'removed';
}

export function entriesOf({ entry, partnerEntry }: DrawnSide): number[] {
  return [entry, partnerEntry].filter((each) => typeof each === 'number');
}

export function byesOf({ bye, furtherByes = [] }: RoundOutline): number[] {
  return bye === null ? [] : [bye, ...furtherByes];
}

export function entriesIn(round: Round): number[] {
  return [...round.tables.flatMap(({ sides }) => sides.flatMap(entriesOf)), ...byesOf(round)];
}

/** Whether the round is a single hand that breaks a tie. */
export function isDecidingHand({ deciding, bracket }: RoundOutline): boolean {
  return deciding && bracket === undefined;
}

export function hasSeatIn({ tables }: Round, playerId: string): boolean {
  return tables.some(({ sides }) => sides.some(({ playerIds }) => playerIds.includes(playerId)));
}

/**
 * Whether the player has had a seat, or their entry has had a score without one. From then on the player
 * belongs to that entry.
 */
export function hasTakenPart(
  { rounds, corrections }: PublicTournament,
  { playerId, entry }: Entrant,
): boolean {
  return (
    rounds.some((round) => byesOf(round).includes(entry) || hasSeatIn(round, playerId)) ||
    corrections.some((correction) => correction.entry === entry)
  );
}

/** The entries that the next round is drawn from, in their order. */
export function presentEntries({ entrants }: PublicTournament): number[] {
  const present = entrants.filter(({ status }) => status === 'checkedIn').map(({ entry }) => entry);
  return [...new Set(present)].sort((one, other) => one - other);
}

/** The fields are copied one by one, so that a new secret stays private unless it is named here. */
export function publicPartOf(tournament: Tournament): PublicTournament {
  const { id, createdAt, organiserId, nameRef, settings, entrants, rounds, corrections } = tournament;
  const { clubId, pauseChanges, ending, closed } = tournament;
  return {
    ...{ id, createdAt, organiserId, nameRef, settings, entrants, rounds, corrections },
    ...{ clubId, pauseChanges, ending, closed },
  };
}

export const TOURNAMENT_STREAM_PREFIX = 'tournament-';

export function tournamentStream(tournamentId: string): string {
  return TOURNAMENT_STREAM_PREFIX + tournamentId;
}

/** Returns null for a stream of another kind. */
export function tournamentIdOf(stream: string): string | null {
  return stream.startsWith(TOURNAMENT_STREAM_PREFIX) ? stream.slice(TOURNAMENT_STREAM_PREFIX.length) : null;
}
