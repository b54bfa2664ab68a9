import {
  type DropCause,
  dropTicket,
  enterQueue,
  type Entry,
  isPlainPreset,
  playersToCheckForBlocks,
  type Ticket,
  type TicketView,
  viewTicket,
} from '@gaigel/lobby';
import { invalidInput, Refusal, unlessRefused } from '@gaigel/refusal';
import { type Actor, type TableRules, unregisteredRefusal } from '@gaigel/table';
import { KnownBlocks } from '../blocks';
import { opaqueId, identify } from '../command-id';
import { distinctFilter } from '../distinct';
import { keyReused } from '../executor';
import { Feed } from '../feed';
import type { LiveNode } from '../live-node';
import type { TableCommands } from '../tables/table-commands';
import { type Placed, QueueDirectory, queueNameOf } from './queue-directory';
import { seatMatch } from './queue-duties';
import { queueKind } from './queue-kind';

/** Past this, only the plain presets can open a queue: there are few of them, and nobody may crowd them out. */
export const MOST_QUEUES = 1000;

export interface QuickPlayLimits {
  ticketMs: number;
  mostQueues?: number;
}

export interface QuickPlayWish {
  key: string;
  rules: TableRules;
  withBots: boolean;
  rated?: boolean;
}

/** Queues players by rules, and seats them. Every method rejects with a `Refusal`. */
export class QuickPlay {
  private readonly queues: QueueDirectory;

  constructor(
    private readonly node: LiveNode,
    private readonly tables: TableCommands,
    readonly limits: QuickPlayLimits,
  ) {
    this.queues = new QueueDirectory(node);
  }

  /** The key stands for the ticket, so a retry and a renewal are the same request. */
  async join(actor: Actor, { key, rules, withBots, rated = false }: QuickPlayWish): Promise<TicketView> {
    const { playerId, isBot } = actor;
    unlessRefused(unregisteredRefusal({ rated }, actor));
    if (rated && withBots && !isBot)
      throw invalidInput('withBots', 'People and bot accounts are rated apart, so they cannot meet.');
    const id = opaqueId('ticket', identify(playerId, key, null).commandId);
    await this.catchUp();
    await this.seatMatchesOf(playerId);
    const known = this.queues.find(id);
    if (known && !this.isFor(known, { rules, withBots, rated })) throw keyReused();
    const status = known?.ticket.status ?? 'lapsed';
    if (status !== 'waiting' && status !== 'lapsed') return this.outcomeOf(playerId, id);
    const isNew = status === 'lapsed';
    const refusal = isNew && (this.tables.tableLimitRefusal(playerId) ?? this.queueLimitRefusal(rules));
    if (refusal) throw refusal;

    const stream = this.queues.streamFor(rules);
    for (const former of this.queues.waitingTicketsOf(playerId)) {
      if (former.stream === stream && former.ticket.id === id) continue;
      const outcome = await this.replace(former, id);
      // The other queue was quicker, and one table is what the player asked for.
      if (outcome.status === 'matched' || outcome.status === 'seated') return outcome;
    }

    await this.enter({
      rules,
      ticket: { id, playerId, isBot, withBots, rated },
      lifetimeMs: this.limits.ticketMs,
    });
    if (isNew) await this.keepNewestTicketOf(playerId);
    return this.outcomeOf(playerId, id);
  }

  /** The ticket says whether it was in time. */
  async leave(playerId: string, ticketId: string): Promise<TicketView> {
    await this.catchUp();
    return this.drop(this.ticketOf(playerId, ticketId), 'left');
  }

  /** The first item is the ticket as it is now, and the last its end. */
  async follow(playerId: string, ticketId: string): Promise<Feed<TicketView>> {
    await this.catchUp();
    const { stream } = this.ticketOf(playerId, ticketId);
    const ifNew = distinctFilter<TicketView>();
    return new Feed<TicketView>({
      listen: (wake) => this.queues.onChange(stream, wake),
      take: () => {
        const queue = this.queues.get(stream);
        const ticket = queue && viewTicket(queue, ticketId);
        if (!ticket) return 'ended';
        const item = ifNew(ticket);
        const isOpen = ticket.status === 'waiting' || ticket.status === 'matched';
        return item === 'nothing' && !isOpen ? 'ended' : item;
      },
    });
  }

  private async catchUp(): Promise<void> {
    this.node.requireCaughtUp();
    await this.node.follower.catchUp();
  }

  private ticketOf(playerId: string, ticketId: string): Placed<TicketView> {
    const found = this.queues.find(ticketId);
    if (found?.ticket.playerId !== playerId) throw new Refusal('NOT_FOUND', 'You have no such ticket.');
    return found;
  }

  private isFor({ stream, ticket }: Placed<TicketView>, wish: Omit<QuickPlayWish, 'key'>): boolean {
    const waiting = this.queues.get(stream)!.waiting.find(({ id }) => id === ticket.id);
    const { withBots, rated = false } = waiting ?? wish;
    return stream.startsWith(queueNameOf(wish.rules)) && withBots === wish.withBots && rated === wish.rated;
  }

  private queueLimitRefusal(rules: TableRules): Refusal | undefined {
    const hasRoom = this.queues.size < (this.limits.mostQueues ?? MOST_QUEUES);
    if (hasRoom || isPlainPreset(rules) || this.queues.get(this.queues.streamFor(rules))) return undefined;
    return new Refusal(
      'LIMIT_EXCEEDED',
      'Too many sets of house rules have a queue just now. Choose a preset as it is, or make a table.',
    );
  }

  private async enter(entry: Entry): Promise<void> {
    const blocks = new KnownBlocks(this.tables.blocks);
    for (;;) {
      const stream = this.queues.streamFor(entry.rules);
      await this.node.execute(queueKind, {
        stream,
        prepare: (queue) => blocks.read(playersToCheckForBlocks(queue, entry)),
        decide: (queue, now) =>
          this.queues.isSpent(stream)
            ? []
            : enterQueue(queue, entry, {
                now,
                hasRoom: (playerId) => this.tables.tableLimitRefusal(playerId) === undefined,
                hasBlocked: blocks.hasBlocked,
                tableIdFor: (ticketIds) => opaqueId('quickPlay', stream, now, ticketIds),
              }),
      });
      // Otherwise the queue closed just as the player came.
      if (!this.queues.isSpent(stream)) return;
    }
  }

  private async drop(
    { stream, ticket }: Placed<Pick<TicketView, 'id' | 'playerId'>>,
    cause: DropCause,
  ): Promise<TicketView> {
    await this.node.execute(queueKind, {
      stream,
      decide: (queue, now) => (queue ? dropTicket(queue, ticket.id, cause, now) : []),
    });
    return this.outcomeOf(ticket.playerId, ticket.id);
  }

  /** A ticket that only moves to another stream must stay free to come back. */
  private replace(former: Placed<Ticket>, successorId: string): Promise<TicketView> {
    return this.drop(former, former.ticket.id === successorId ? 'lapsed' : 'left');
  }

  private async outcomeOf(playerId: string, ticketId: string): Promise<TicketView> {
    await this.seatMatchesOf(playerId);
    return this.ticketOf(playerId, ticketId).ticket;
  }

  /** Two requests at once each found the player in no queue. The later of them sees both tickets now. */
  private async keepNewestTicketOf(playerId: string): Promise<void> {
    await this.catchUp();
    const tickets = this.queues.waitingTicketsOf(playerId);
    for (const older of tickets.slice(0, -1)) await this.replace(older, tickets.at(-1)!.ticket.id);
  }

  private async seatMatchesOf(playerId: string): Promise<void> {
    for (const held of this.queues.all()) {
      for (const match of held[1].matches) {
        if (match.tickets.some((ticket) => ticket.playerId === playerId))
          await seatMatch(this.node, this.tables, held, match);
      }
    }
  }
}
