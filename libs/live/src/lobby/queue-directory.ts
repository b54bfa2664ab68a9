import { EventEmitter } from 'node:events';
import { type Queue, type Ticket, type TicketStatus, type TicketView, viewTicket } from '@gaigel/lobby';
import { OPTION_NAMES } from '@gaigel/rules';
import type { TableRules } from '@gaigel/table';
import { opaqueId } from '../command-id';
import type { LiveNode } from '../live-node';
import { queueKind } from './queue-kind';

/** A ticket that lapsed in one queue can have come back in another; what got furthest counts. */
const FURTHEST_FIRST: TicketStatus[] = ['seated', 'matched', 'waiting', 'left', 'lapsed'];

export interface Placed<Value> {
  stream: string;
  ticket: Value;
}

export function queueNameOf({ preset, options }: TableRules): string {
  return queueKind.prefix + opaqueId(preset, ...OPTION_NAMES.map((name) => options[name]));
}

/** Finds the held queues, by rules, ticket or player, and tells listeners when one changes. */
export class QueueDirectory {
  private readonly queues: Map<string, Queue>;
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(private readonly node: LiveNode) {
    const { streams } = node;
    this.queues = new Map(streams.statesOf(queueKind));
    streams.observe({
      changed: (stream) => {
        if (!stream.startsWith(queueKind.prefix)) return;
        const queue = streams.isBroken(stream) ? null : streams.stateOf(queueKind, stream);
        if (queue) this.queues.set(stream, queue);
        else this.queues.delete(stream);
        this.changes.emit(stream);
      },
    });
  }

  /** With the closed ones that still answer retries. */
  get size(): number {
    return this.queues.size;
  }

  get(stream: string): Queue | null {
    return this.queues.get(stream) ?? null;
  }

  all(): [stream: string, queue: Queue][] {
    return [...this.queues];
  }

  /**
   * A closed stream cannot be created again for a while, so the rules' streams are numbered.
   * Should two nodes ever open different ones, all pick the same of them from then on.
   */
  streamFor(rules: TableRules): string {
    const name = queueNameOf(rules);
    const open = this.all().flatMap(([stream, { closed }]) =>
      !closed && stream.startsWith(name) ? stream : [],
    );
    if (open.length > 0) return open.sort()[0]!;
    let number = 0;
    while (this.isSpent(`${name}-${number}`)) number++;
    return `${name}-${number}`;
  }

  isSpent(stream: string): boolean {
    const { streams, follower } = this.node;
    return streams.isBroken(stream) || (this.get(stream)?.closed ?? follower.reader.isClosed(stream));
  }

  find(ticketId: string): Placed<TicketView> | undefined {
    const rank = ({ ticket }: Placed<TicketView>): number => FURTHEST_FIRST.indexOf(ticket.status);
    return this.all()
      .flatMap(([stream, queue]) => {
        const ticket = viewTicket(queue, ticketId);
        return ticket ? { stream, ticket } : [];
      })
      .sort((one, other) => rank(one) - rank(other))[0];
  }

  /** Oldest first, in an order on which all nodes agree. */
  waitingTicketsOf(playerId: string): Placed<Ticket>[] {
    return this.all()
      .flatMap(([stream, { waiting }]) => waiting.map((ticket) => ({ stream, ticket })))
      .filter(({ ticket }) => ticket.playerId === playerId)
      .sort(
        (one, other) => one.ticket.joinedAt - other.ticket.joinedAt || (one.stream < other.stream ? -1 : 1),
      );
  }

  onChange(stream: string, listener: () => void): () => void {
    this.changes.on(stream, listener);
    return () => this.changes.off(stream, listener);
  }
}
