import { ActionScheduler, type LiveNode } from '@gaigel/streams';
import { applyOrder, type Table, tableStream } from '@gaigel/table';
import {
  hasNews,
  nextOrder,
  recordReport,
  reportOf,
  tableAt,
  type Tournament,
  tournamentIdOf,
  tournamentStream,
} from '@gaigel/tournaments';
import { contextAt, tableKind } from '../tables/table-kind';
import { tournamentKind } from './tournament-kind';

/**
 * Returns a fingerprint that changes whenever a table of the tournament may have a new order, but not with
 * each score.
 */
function ordersOf({ rounds, pauseChanges, ending }: Tournament): string {
  const calledOff = rounds.at(-1)?.tables.filter((table) => table.calledOff).length;
  return [rounds.length, pauseChanges, ending?.outcome, calledOff, rounds.at(-1)?.leftIds.length].join(' ');
}

/**
 * Carries results from tables to their tournament, and orders back. It acts on what the two streams hold
 * rather than on what just happened, so any node takes up the work after a crash, and nothing is done twice.
 */
export class TournamentTableSync {
  private readonly scheduler: ActionScheduler<Table>;
  private readonly knownOrders = new Map<string, string>();
  private readonly stopObserving: () => void;

  constructor(private readonly node: LiveNode) {
    this.scheduler = new ActionScheduler(node, tableKind, (stream, table) =>
      this.stepFor(table) ? { dueAt: 0, perform: () => this.settle(stream) } : null,
    );
    this.stopObserving = node.streams.observe({ changed: (stream) => this.passOn(stream) });
  }

  stop(): void {
    this.stopObserving();
    this.scheduler.stop();
  }

  private passOn(stream: string): void {
    const id = tournamentIdOf(stream);
    if (id === null) return;
    const tournament = this.tournament(id);
    if (tournament === null) {
      this.knownOrders.delete(id);
      return;
    }
    const orders = ordersOf(tournament);
    if (orders === this.knownOrders.get(id)) return;
    this.knownOrders.set(id, orders);
    for (const table of tournament.rounds.at(-1)?.tables ?? [])
      this.scheduler.schedule(tableStream(table.id));
  }

  private async settle(stream: string): Promise<void> {
    for (let step; (step = this.stepFor(this.node.streams.stateOf(tableKind, stream)));) await step();
  }

  private stepFor(table: Table | null): (() => Promise<unknown>) | null {
    const place = table?.tournament;
    const tournament = place && this.tournament(place.tournamentId);
    const known = tournament && tableAt(tournament, place);
    if (!known) return null;
    if (nextOrder(tournament, table)) return () => this.order(table.id, tournament.id);
    if (!hasNews(table, known)) return null;
    return () =>
      this.node.execute(tournamentKind, {
        stream: tournamentStream(tournament.id),
        decide: (current) => recordReport(current!, place, reportOf(tournament, table)),
      });
  }

  private order(tableId: string, tournamentId: string): Promise<unknown> {
    return this.node.execute(tableKind, {
      stream: tableStream(tableId),
      decide: (table, now) => {
        const order = nextOrder(this.tournament(tournamentId)!, table!);
        return order ? applyOrder(table!, order, contextAt(now)) : [];
      },
    });
  }

  private tournament(id: string): Tournament | null {
    return this.node.streams.readableStateOf(tournamentKind, tournamentStream(id));
  }
}
