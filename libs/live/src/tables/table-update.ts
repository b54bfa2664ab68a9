import {
  awaitedSeat,
  type DatedEvent,
  positionOf,
  printCursor,
  seatOf,
  type Table,
  type TableView,
  viewTable,
} from '@gaigel/table';

/** What one viewer is told of a table's change. The view is built only if it is asked for. */
export class TableUpdate {
  readonly cursor: string;
  readonly #isOnTurn: boolean;
  readonly #table: Table;
  readonly #viewerId: string | null;
  #view: TableView | undefined;

  constructor(
    table: Table,
    viewerId: string | null,
    readonly events: DatedEvent[],
    /** Whether every onlooker who is as far gets this very object. */
    readonly isForAnybody = false,
  ) {
    this.#table = table;
    this.#viewerId = viewerId;
    this.cursor = printCursor(table.id, positionOf(table.journal, viewerId));
    const seat = seatOf(table.seats, viewerId);
    this.#isOnTurn = seat !== null && seat === awaitedSeat(table);
  }

  /** The same update for the same viewer, with other events. */
  withEvents(events: DatedEvent[]): TableUpdate {
    return new TableUpdate(this.#table, this.#viewerId, events);
  }

  /** As the events leave it. */
  get table(): TableView {
    return (this.#view ??= viewTable(this.#table, this.#viewerId));
  }

  get tableOnTurn(): TableView | null {
    return this.#isOnTurn ? this.table : null;
  }
}
