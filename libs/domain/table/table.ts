import type { DealProof } from '@gaigel/fair-deal';
import type { Hand } from '@gaigel/rules';
import type {
  DealSetOrigin,
  MatchEnded,
  MuteChanged,
  Occupant,
  Practice,
  RematchDecline,
  Standing,
  TournamentPlace,
} from './events';
import type { Journal } from './journal';
import type { TableSettings } from './settings';

export const PHASES = ['seating', 'cutting', 'playing', 'ended'] as const;
export type Phase = (typeof PHASES)[number];

/** A seed that the server is bound to, with the salts given for it so far. */
export interface SealedSeed {
  handNumber: number;
  seed: string;
  commitment: string;
  salts: Record<string, string>;
}

/** The running hand, or between hands the one just ended. */
export interface DealtHand {
  id: string;
  number: number;
  state: Hand;
  /** The proof is secret until the hand ends. It is null where the table did not shuffle. */
  proof: DealProof | null;
  signalsBySeat: number[];
  /** The journal's count of public events at the deal, at the last card, and at each side's last score. */
  marks: { dealt: number; card: number; scored: number[] };
}

export interface Clock {
  seat: number;
  startedAt: number;
  deadline: number;
}

/** The settings that a player last agreed to. */
export interface Agreement {
  playerId: string;
  settings: TableSettings;
  settingsDigest: string;
}

/**
 * The state of a table, which plays one match. It is never changed in place, so a view of it stays true to
 * its cursor.
 */
export interface Table {
  id: string;
  createdAt: number;
  hostId: string | null;
  settings: TableSettings;
  settingsDigest: string;
  /** The last agreements of the players who have yet to agree to changed settings. */
  outdatedAgreements: Agreement[];
  nameRef: string | null;
  inviteCode: string;
  rematchOfId: string | null;
  rematchId: string | null;
  rematchDeclines: RematchDecline[];
  reservations: (string | null)[];
  removedIds: string[];
  practice: Practice | null;
  tournament: TournamentPlace | null;
  dealSet: DealSetOrigin | null;

  phase: Phase;
  closed: boolean;
  /** While the table is paused nobody moves, and no clock runs. */
  paused: boolean;
  pauseChanges: number;
  seats: (Occupant | null)[];
  /** The seats that a stand-in is playing. */
  away: number[];

  matchId: string | null;
  /** The occupant of each seat at the start of the match. It is empty before the start. */
  starters: Occupant[];
  /** The seats whose original occupant has made a move of their own. */
  movedSeats: number[];
  /** The seats whose original occupant has left the match or has had a stand-in. */
  missedSeats: number[];
  /** The dealer of the match's first hand. Before the start, only a rematch has one. */
  firstDealer: number | null;
  /** The dealer of the running hand or, between hands, of the next. */
  dealer: number;
  standing: Standing | null;
  outcome: Omit<MatchEnded, 'type'> | null;
  nextSeed: SealedSeed | null;
  /** This is set only between `DeckCut` and `CardsDealt`, which share a commit. */
  cutDeck: Pick<DealtHand, 'id' | 'number' | 'proof'> | null;
  hand: DealtHand | null;
  clock: Clock | null;
  /** Until this time the app shows people something that keeps them from moving, so their clocks wait. */
  readingUntil: number;
  /** When the game last moved, and whether people then had something to read or to call. */
  lastMove: { at: number; eventful: boolean };

  /** The journal's entries for `ChatPosted`. */
  chat: Journal[];
  muteChanges: MuteChanged[];
  journal: Journal;
  /** An earlier state. A viewer who is far behind stops at each; see `catch-up.ts`. */
  milestone: Milestone | null;
}

export interface Milestone {
  /** The state without the parts that change with every hand. It has a milestone of its own. */
  rest: Table;
  /** Returns those parts as JSON. As objects they would lengthen every full garbage collection. */
  readPacked(): string;
}

/** The fields are spelled out, since every event makes a copy and a spread of so many is several times slower. */
export function copyOf(table: Table): Table {
  return {
    id: table.id,
    createdAt: table.createdAt,
    hostId: table.hostId,
    settings: table.settings,
    settingsDigest: table.settingsDigest,
    outdatedAgreements: table.outdatedAgreements,
    nameRef: table.nameRef,
    inviteCode: table.inviteCode,
    rematchOfId: table.rematchOfId,
    rematchId: table.rematchId,
    rematchDeclines: table.rematchDeclines,
    reservations: table.reservations,
    removedIds: table.removedIds,
    practice: table.practice,
    tournament: table.tournament,
    dealSet: table.dealSet,
    phase: table.phase,
    closed: table.closed,
    paused: table.paused,
    pauseChanges: table.pauseChanges,
    seats: table.seats,
    away: table.away,
    matchId: table.matchId,
    starters: table.starters,
    movedSeats: table.movedSeats,
    missedSeats: table.missedSeats,
    firstDealer: table.firstDealer,
    dealer: table.dealer,
    standing: table.standing,
    outcome: table.outcome,
    nextSeed: table.nextSeed,
    cutDeck: table.cutDeck,
    hand: table.hand,
    clock: table.clock,
    readingUntil: table.readingUntil,
    lastMove: table.lastMove,
    chat: table.chat,
    muteChanges: table.muteChanges,
    journal: table.journal,
    milestone: table.milestone,
  };
}

export const TABLE_STREAM_PREFIX = 'table-';

export function tableStream(tableId: string): string {
  return TABLE_STREAM_PREFIX + tableId;
}

/** Returns null for a stream of another kind. */
export function tableIdOf(stream: string): string | null {
  return stream.startsWith(TABLE_STREAM_PREFIX) ? stream.slice(TABLE_STREAM_PREFIX.length) : null;
}
