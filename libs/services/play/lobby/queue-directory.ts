import { EventEmitter } from 'node:events';
import { type Queue, type Ticket, type TicketStatus, type TicketView, viewTicket } from '@gaigel/lobby';
import { OPTION_NAMES } from '@gaigel/rules';
import { type LiveNode, opaqueId } from '@gaigel/streams';
import type { TableRules } from '@gaigel/table';
import { SetMap } from '../set-map';
import { queueKind } from './queue-kind';

/** A ticket that lapsed in one queue may have come back in another. The status that got furthest counts. */
const FURTHEST_FIRST: TicketStatus[] = ['seated', 'matched', 'waiting', 'left', 'lapsed'];

export interface Placed<Value> {
  stream: string;
  ticket: Value;
}

export function queueNameOf({ preset, options }: TableRules): string {
  return queueKind.prefix + opaqueId(preset, ...OPTION_NAMES.map((name) => options[name]));
}

/** Finds this node's queues by rules, ticket or player, and tells listeners when one changes. */
export class QueueDirectory {
  private readonly queues = new Map<string, Queue>();
  /** For each player, the queues in which they wait or are matched. */
  private readonly streamsByPlayer = new SetMap();
  private readonly playerChanges = new EventEmitter().setMaxListeners(0);
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(private readonly node: LiveNode) {
    const { streams } = node;
    for (const [stream, queue] of streams.statesOf(queueKind)) this.index(stream, queue);
    streams.observe({
      changed: (stream) => {
        if (!stream.startsWith(queueKind.prefix)) return;
        const queue = streams.isBroken(stream) ? null : streams.stateOf(queueKind, stream);
        const concerned = this.index(stream, queue);
        this.changes.emit(stream);
        for (const playerId of concerned) this.playerChanges.emit(playerId);
      },
    });
  }

  /** The number of queues, including closed ones that still answer retries. */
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
   * Returns the stream of the queue for these rules. Streams are numbered, since a closed one cannot be
   * created again for a while. If two nodes ever open different ones, all nodes pick the same of them from
   * then on.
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

  streamsOf(playerId: string): Iterable<string> {
    return this.streamsByPlayer.get(playerId);
  }

  /** The player's open ticket, or else the one that ended last, while it is remembered. */
  latestTicketOf(playerId: string): TicketView | null {
    const isTheirs = (ticket: { playerId: string }): boolean => ticket.playerId === playerId;
    const [stream] = this.streamsOf(playerId);
    if (stream !== undefined) {
      const queue = this.get(stream)!;
      return viewTicket(queue, openTicketsIn(queue).find(isTheirs)!.id);
    }
    const ended = this.all().flatMap(([, queue]) => {
      const ticket = queue.ended.findLast(isTheirs);
      return ticket ? { queue, ticket } : [];
    });
    const [last] = ended.sort(
      ({ ticket: one }, { ticket: other }) =>
        other.at - one.at || FURTHEST_FIRST.indexOf(one.status) - FURTHEST_FIRST.indexOf(other.status),
    );
    return last ? viewTicket(last.queue, last.ticket.id) : null;
  }

  /** Lists the player's waiting tickets oldest first, in an order on which all nodes agree. */
  waitingTicketsOf(playerId: string): Placed<Ticket>[] {
    return [...this.streamsOf(playerId)]
      .flatMap((stream) => this.get(stream)!.waiting.map((ticket) => ({ stream, ticket })))
      .filter(({ ticket }) => ticket.playerId === playerId)
      .sort(
        (one, other) => one.ticket.joinedAt - other.ticket.joinedAt || (one.stream < other.stream ? -1 : 1),
      );
  }

  onChange(stream: string, listener: () => void): () => void {
    this.changes.on(stream, listener);
    return () => this.changes.off(stream, listener);
  }

  /** Calls the listener when a queue changes in which the player has, or just had, an open ticket. */
  onChangeFor(playerId: string, listener: () => void): () => void {
    this.playerChanges.on(playerId, listener);
    return () => this.playerChanges.off(playerId, listener);
  }

  /** Updates the indexes, and returns the players who have, or just had, an open ticket in the queue. */
  private index(stream: string, queue: Queue | null): Set<string> {
    const playerIdsIn = (some: Queue | null): string[] =>
      some ? openTicketsIn(some).map(({ playerId }) => playerId) : [];
    const [before, after] = [playerIdsIn(this.get(stream)), playerIdsIn(queue)];
    if (queue) this.queues.set(stream, queue);
    else this.queues.delete(stream);
    this.streamsByPlayer.move(stream, before, after);
    return new Set([...before, ...after]);
  }
}

function openTicketsIn({ waiting, matches }: Queue): Ticket[] {
  return [...matches.flatMap(({ tickets }) => tickets), ...waiting];
}
