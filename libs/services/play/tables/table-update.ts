import {
  type DatedEvent,
  positionOf,
  printCursor,
  seatOf,
  type Table,
  type TableView,
  type TurnView,
  viewEarlier,
  viewTable,
  viewTurn,
} from '@gaigel/table';
import { shortForm } from './short-form';

/** The events that can change a field of `TableSeating`. They are rare, so a view may be built for them. */
const SEATING_EVENTS = new Set<DatedEvent['type']>([
  'SettingsChanged',
  'SettingsAgreed',
  'HostChanged',
  'SeatTaken',
  'SeatVacated',
  'SeatsDrawn',
  'MatchStarted',
  'StandInTookOver',
  'SeatTakenBack',
  'MatchEnded',
  'RematchDeclined',
]);

interface States {
  /** The table after the update's events. */
  table: Table;
  latest: Table;
  /** Whether the subscription has yet to tell its viewer of the latest state for the first time. */
  isResuming: boolean;
}

/** What one viewer is told of a table's change. Each part is built only if it is asked for. */
export class TableUpdate {
  readonly cursor: string;
  /** Whether the update shows an earlier state of the table, in which case the next one follows at once. */
  readonly hasMore: boolean;
  /** Whether the viewer sits at the table and has caught up with it. */
  readonly isLiveForSeat: boolean;
  readonly #states: States;
  readonly #viewerId: string | null;
  readonly #seat: number | null;
  #view: TableView | undefined;
  #turnView: TurnView | undefined;
  #short: string | null | undefined;

  constructor(
    states: States,
    viewerId: string | null,
    readonly events: DatedEvent[],
    /** This is set if any onlooker may see the update. Updates with the same id have the same content. */
    readonly publicId: string | null = null,
  ) {
    const { table, latest } = states;
    this.#states = states;
    this.#viewerId = viewerId;
    this.#seat = seatOf(table.seats, viewerId);
    this.hasMore = table !== latest;
    this.cursor = printCursor(table.id, positionOf(table.journal, viewerId));
    this.isLiveForSeat = this.#seat !== null && !this.hasMore;
  }

  /** Returns the same update for the same viewer, with other events. */
  withEvents(events: DatedEvent[]): TableUpdate {
    return new TableUpdate(this.#states, this.#viewerId, events);
  }

  /** The table as it is after the update's events. */
  get table(): TableView {
    const { table, latest } = this.#states;
    return (this.#view ??= this.hasMore
      ? viewEarlier(table, latest, this.#viewerId)
      : viewTable(table, this.#viewerId));
  }

  get tableOnTurn(): TableView | null {
    return this.isLiveForSeat && this.#seat === this.awaitedSeat ? this.table : null;
  }

  get firstTable(): TableView | null {
    return this.#states.isResuming && !this.hasMore ? this.table : null;
  }

  get seating(): TableView | null {
    return this.events.some(({ type }) => SEATING_EVENTS.has(type)) ? this.table : null;
  }

  get awaitedSeat(): TurnView['awaitedSeat'] {
    return this.#turn.awaitedSeat;
  }

  get deadline(): TurnView['deadline'] {
    return this.#turn.deadline;
  }

  get leavingAborts(): boolean {
    return this.#turn.leavingAborts;
  }

  get points(): TurnView['points'] {
    return this.#turn.points;
  }

  get legalMoves(): TurnView['legalMoves'] {
    return this.#turn.legalMoves;
  }

  get refusedCards(): TurnView['refusedCards'] {
    return this.#turn.refusedCards;
  }

  get short(): string | null {
    if (this.#short !== undefined) return this.#short;
    const isLive = !this.#states.isResuming && !this.hasMore;
    return (this.#short = isLive ? shortForm(this.cursor, this.events, this.#turn) : null);
  }

  get long(): this | null {
    return this.short === null ? this : null;
  }

  get #turn(): TurnView {
    if (this.#turnView) return this.#turnView;
    const turn = viewTurn(this.#states.table, this.#seat);
    // An earlier state offers no move, as in `viewEarlier`.
    return (this.#turnView = this.hasMore
      ? { ...turn, awaitedSeat: null, deadline: null, legalMoves: [], refusedCards: [] }
      : turn);
  }
}
