import type { InviteOptions } from './tables';
import type { Move, Play } from './play';
import { DealAuditor, type DealVerdict } from '../deals/deal-auditor';
import type { DealStorage } from '../common/storage';
import type { Listener } from '../common/listeners';
import { foldUpdate } from '../fold/fold-update';
import { readUpdate } from '../fold/read-update';
import { TableUpdatesDocument } from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { Accepted, SignalInput, TableEvent, TableView } from '../graphql/types';
import { Live, type Source } from '../transport/live';

export interface TableUpdate {
  /** The events since the previous update, oldest first. */
  events: TableEvent[];
  /** The table as it is after these events. */
  view: TableView;
  /** The verdicts on the deals of the hands that these events end. */
  verdicts: DealVerdict[];
}

interface FollowOptions extends InviteOptions {
  api: Api;
  play: Play;
  storage: DealStorage;
  tableId: string;
}

/** Collects a table's updates, and has each one checked by the auditor. */
class TableHistory {
  readonly events: TableEvent[] = [];
  readonly verdicts: DealVerdict[] = [];
  /** Cursors are opaque, so the only way to know that one has been passed is to have seen it. */
  readonly cursorsPassed = new Set<string>();
  latest: TableUpdate | undefined;

  constructor(readonly auditor: DealAuditor) {}

  add(events: TableEvent[], view: TableView): void {
    const verdicts = this.auditor.observe(events, view);
    for (const event of events) this.events.push(event);
    for (const { cursor } of [...events, view]) this.cursorsPassed.add(cursor);
    this.verdicts.push(...verdicts);
    this.latest = { events, view, verdicts };
  }
}

/** Ends a subscription whose events can no longer be folded. */
class LostViewError extends Error {}

function viewsOf({ api, tableId, inviteCode }: FollowOptions, history: TableHistory): Source<TableView> {
  const pendingEvents: TableEvent[] = [];
  let view: TableView | null = null;
  let after: string | undefined;
  const follow: Source<TableView> = (publish, signal) =>
    api
      .subscribe(TableUpdatesDocument, {
        variables: () => ({ tableId, inviteCode, after, withTable: view === null }),
        receive: (message) => {
          const change = readUpdate(message);
          const before = view;
          view = foldUpdate(before, change);
          after = change.cursor;
          pendingEvents.push(...change.events);
          if (before && !view) throw new LostViewError();
          // Listeners act on the view, so they get none until it is the current one.
          if (!view || change.hasMore) return;
          history.add(pendingEvents.splice(0), view);
          publish(view);
        },
        signal,
      })
      .catch((error: unknown) => {
        if (!(error instanceof LostViewError)) throw error;
        // The next subscription brings the whole table, together with any events in between.
        return follow(publish, signal);
      });
  return follow;
}

/** The live view of a table, with its events and the commands of a seat. After `stop`, the player keeps the seat. */
export class FollowedTable extends Live<TableView> {
  readonly id: string;

  private readonly play: Play;
  private readonly history: TableHistory;

  constructor(options: FollowOptions) {
    const history = new TableHistory(new DealAuditor(options.play, options.storage));
    super(viewsOf(options, history));
    this.id = options.tableId;
    this.play = options.play;
    this.history = history;
  }

  /** The current view, which is a new object after each update. */
  get view(): TableView {
    return this.value;
  }

  /** Every event since the first view, with no gap and no repeat. */
  get events(): readonly TableEvent[] {
    return this.history.events;
  }

  /** Whether each hand that ended while this client had a seat was fairly dealt. */
  get verdicts(): readonly DealVerdict[] {
    return this.history.verdicts;
  }

  /** Works like `onChange`, but the listener also gets the events and verdicts that came with the view. */
  onUpdate(listener: Listener<TableUpdate>): () => void {
    return this.onChange(() => listener(this.history.latest!));
  }

  /** Resolves when the view shows a command that this client sent after it began to follow. */
  reach({ cursor }: Pick<Accepted, 'cursor'>): Promise<TableView> {
    return this.until(() => this.history.cursorsPassed.has(cursor));
  }

  /** Pass `seen` if the move answers an older view than the current one, such as the one still on the screen. */
  move(move: Move, seen: Pick<TableView, 'cursor'> = this.view): Promise<Accepted> {
    return this.play.move(this.id, seen.cursor, move);
  }

  cut(lift: number): Promise<Accepted> {
    return this.history.auditor.cut(this.view, lift);
  }

  knock(): Promise<Accepted> {
    return this.history.auditor.cut(this.view, null);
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
}
