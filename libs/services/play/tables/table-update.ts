import {
  awaitedSeat,
  type DatedEvent,
  positionOf,
  printCursor,
  seatOf,
  type Table,
  type TableView,
  viewEarlier,
  viewTable,
} from '@gaigel/table';

/** What one viewer is told of a table's change. The view is built only if it is asked for. */
export class TableUpdate {
  readonly cursor: string;
  /** Whether the update shows an earlier state of the table, in which case the next one follows at once. */
  readonly hasMore: boolean;
  /** Whether the viewer sits at the table and has caught up with it. */
  readonly isLiveForSeat: boolean;
  readonly #isOnTurn: boolean;
  readonly #latest: Table;
  readonly #table: Table;
  readonly #viewerId: string | null;
  #view: TableView | undefined;

  constructor(
    { table, latest }: { table: Table; latest: Table },
    viewerId: string | null,
    readonly events: DatedEvent[],
    /** This is set if any onlooker may see the update. Updates with the same id have the same content. */
    readonly publicId: string | null = null,
  ) {
    this.#table = table;
    this.#latest = latest;
    this.hasMore = table !== latest;
    this.#viewerId = viewerId;
    this.cursor = printCursor(table.id, positionOf(table.journal, viewerId));
    const seat = seatOf(table.seats, viewerId);
    this.isLiveForSeat = seat !== null && !this.hasMore;
    this.#isOnTurn = this.isLiveForSeat && seat === awaitedSeat(table);
  }

  /** Returns the same update for the same viewer, with other events. */
  withEvents(events: DatedEvent[]): TableUpdate {
    return new TableUpdate({ table: this.#table, latest: this.#latest }, this.#viewerId, events);
  }

  /** The table as it is after the update's events. */
  get table(): TableView {
    return (this.#view ??= this.hasMore
      ? viewEarlier(this.#table, this.#latest, this.#viewerId)
      : viewTable(this.#table, this.#viewerId));
  }

  get tableOnTurn(): TableView | null {
    return this.#isOnTurn ? this.table : null;
  }
}
