import type { InviteOptions } from './tables';
import type { Move, Play } from './play';
import { DealAuditor, type DealVerdict } from '../deals/deal-auditor';
import type { DealStorage } from '../common/storage';
import type { GaigelError } from '../common/errors';
import type { Listener } from '../common/listeners';
import { TableUpdatesDocument } from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { Accepted, SignalInput, TableEvent, TableView } from '../graphql/types';
import { Live } from '../transport/live';

export interface TableUpdate {
  /** Oldest first. */
  events: TableEvent[];
  /** As the events leave it. */
  view: TableView;
  /** Of the hands that these events end. */
  verdicts: DealVerdict[];
}

interface Following extends InviteOptions {
  api: Api;
  play: Play;
  storage: DealStorage;
  tableId: string;
}

/** A table that keeps itself up to date, through lost connections and server restarts. */
export class FollowedTable {
  readonly id: string;
  /** Null once the table has closed or the caller has stopped; otherwise why it cannot be followed any further. */
  readonly ended: Promise<GaigelError | null>;

  private readonly play: Play;
  private readonly auditor: DealAuditor;
  private readonly updates: Live<TableUpdate>;
  private readonly allEvents: TableEvent[] = [];
  private readonly missedEvents: TableEvent[] = [];
  private readonly allVerdicts: DealVerdict[] = [];
  /** Cursors are opaque, so the only way to know that one has been passed is to have seen it. */
  private readonly cursorsPassed = new Set<string>();
  private cursor: string | undefined;

  private constructor({ api, play, storage, tableId, inviteCode }: Following) {
    this.id = tableId;
    this.play = play;
    this.auditor = new DealAuditor(play, storage);
    this.updates = new Live((publish, signal) =>
      api.subscribe(TableUpdatesDocument, {
        variables: () => ({ tableId, inviteCode, after: this.cursor }),
        receive: ({ events, table, hasMore }) => {
          this.cursor = table.cursor;
          this.missedEvents.push(...events);
          // Listeners act on the view, so they get none until it is the current one.
          if (!hasMore) publish(this.note(this.missedEvents.splice(0), table));
        },
        signal,
      }),
    );
    this.ended = this.updates.ended;
  }

  static async open(following: Following): Promise<FollowedTable> {
    const table = new FollowedTable(following);
    await table.updates.opened(following.api);
    return table;
  }

  /** A new object after each update. */
  get view(): TableView {
    return this.updates.value.view;
  }

  /** All since the first view, with no gap and no repeat. */
  get events(): readonly TableEvent[] {
    return this.allEvents;
  }

  /** Whether each hand that ended while this client had a seat was fairly dealt. */
  get verdicts(): readonly DealVerdict[] {
    return this.allVerdicts;
  }

  /** Gives the function that removes the listener. */
  onUpdate(listener: Listener<TableUpdate>): () => void {
    return this.updates.onChange(listener);
  }

  /** Resolves when the view, now or later, meets the condition. It rejects if the following ends first. */
  async until(isMet: (view: TableView) => unknown): Promise<TableView> {
    return (await this.updates.until(({ view }) => isMet(view))).view;
  }

  /** Resolves when the view shows a command that this client sent after it began to follow. */
  reach({ cursor }: Pick<Accepted, 'cursor'>): Promise<TableView> {
    return this.until(() => this.cursorsPassed.has(cursor));
  }

  /** Pass `seen` if the move answers an older view than the current one, such as the one still on the screen. */
  move(move: Move, seen: Pick<TableView, 'cursor'> = this.view): Promise<Accepted> {
    return this.play.move(this.id, seen.cursor, move);
  }

  cut(lift: number): Promise<Accepted> {
    return this.auditor.cut(this.view, lift);
  }

  knock(): Promise<Accepted> {
    return this.auditor.cut(this.view, null);
  }

  signal(signal: SignalInput): Promise<Accepted> {
    return this.play.signal(this.id, signal);
  }

  callStandIn(seat: number): Promise<Accepted> {
    return this.play.callStandIn(this.id, seat);
  }

  takeSeatBack(): Promise<Accepted> {
    return this.play.takeSeatBack(this.id);
  }

  /** Stops listening. The seat is kept. */
  stop(): void {
    this.updates.stop();
  }

  private note(events: TableEvent[], view: TableView): TableUpdate {
    const verdicts = this.auditor.observe(events, view);
    for (const event of events) this.allEvents.push(event);
    for (const { cursor } of [...events, view]) this.cursorsPassed.add(cursor);
    this.allVerdicts.push(...verdicts);
    return { events, view, verdicts };
  }
}
