import {
  type Cooldown,
  cooldownRefusal,
  dropTicket,
  enterQueue,
  type Entry,
  isPlainPreset,
  playersToCheckForBlocks,
  putOnHold,
  type Queue,
  type QueueEvent,
  type Ticket,
  type TicketView,
  viewTicket,
  withdrawTickets,
} from '@gaigel/lobby';
import { invalidInput, Refusal, unlessRefused } from '@gaigel/refusal';
import { distinctFilter, Feed, identify, keyReused, type LiveNode, opaqueId } from '@gaigel/streams';
import { type Actor, type TableRules, unregisteredRefusal } from '@gaigel/table';
import { KnownBlocks } from '../blocks';
import { catchUpIfPossible } from '../catch-up';
import type { TableCommands } from '../tables/table-commands';
import { type QueueParts, seatMatch } from './queue-actions';
import { type Placed, type QueueDirectory, queueNameOf } from './queue-directory';
import { queueKind } from './queue-kind';
import type { Eligibility } from './quick-play-eligibility';
import { TicketHolds } from './ticket-holds';

/**
 * Beyond this many queues only unchanged presets can open one. There are few of those, and house rules must
 * not crowd them out.
 */
export const MAX_QUEUES = 1000;

export interface QuickPlayLimits {
  ticketMs: number;
  maxQueues?: number;
}

export interface QuickPlayRequest {
  key: string;
  rules: TableRules;
  withBots: boolean;
  rated?: boolean;
}

export interface LatestTicket {
  ticket: TicketView | null;
}

/** Queues players by rules, and seats them. Every method may reject with a `Refusal`. */
export class QuickPlay {
  private readonly node: LiveNode;
  private readonly tables: TableCommands;
  private readonly queues: QueueDirectory;
  private readonly eligibility: Eligibility;
  private readonly holds = new TicketHolds((playerId) => this.putOnHold(playerId));

  constructor(
    parts: QueueParts,
    readonly limits: QuickPlayLimits,
  ) {
    this.node = parts.node;
    this.tables = parts.tables;
    this.queues = parts.queues;
    this.eligibility = parts.eligibility;
  }

  /** The key identifies the ticket, so a retry and a renewal are the same request. */
  join(actor: Actor, request: QuickPlayRequest): Promise<TicketView> {
    return this.holds.track(actor.playerId, this.issueOrProlong(actor, request));
  }

  /** Unlike `join`, this never brings back a ticket that has lapsed. */
  renew(playerId: string, ticketId: string): Promise<TicketView> {
    const renewing = this.catchUp().then(() => {
      const found = this.ticketOf(playerId, ticketId);
      const isWanted = found.ticket.status === 'waiting' && !this.holds.hasJustLeft(playerId);
      return isWanted ? this.prolong(found) : this.outcomeOf(playerId, ticketId);
    });
    return this.holds.track(playerId, renewing);
  }

  /** The returned ticket shows whether the player left in time or was matched first. */
  async leave(playerId: string, ticketId: string): Promise<TicketView> {
    await this.catchUp();
    return this.change(this.ticketOf(playerId, ticketId), (queue, now) =>
      dropTicket(queue, ticketId, 'left', now),
    );
  }

  async cooldownOf(playerId: string): Promise<Cooldown | null> {
    await catchUpIfPossible(this.node);
    return this.eligibility.cooldownOf(playerId);
  }

  async latestTicketOf(playerId: string): Promise<TicketView | null> {
    await catchUpIfPossible(this.node);
    return this.queues.latestTicketOf(playerId);
  }

  /**
   * A client follows this while it shows the player their wait. When the feed ends, the ticket is put on hold
   * until it is renewed.
   */
  async followLatest(playerId: string): Promise<Feed<LatestTicket>> {
    await catchUpIfPossible(this.node);
    const ifNew = distinctFilter<LatestTicket>();
    const removeFollower = this.holds.addFollower(playerId);
    return new Feed<LatestTicket>({
      listen: (wake) => this.queues.onChangeFor(playerId, wake),
      take: () => ifNew({ ticket: this.queues.latestTicketOf(playerId) }),
    }).onEnd(removeFollower);
  }

  /** The feed's first item is the ticket as it is now, and its last is the ticket's final state. */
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

  private async issueOrProlong(
    actor: Actor,
    { key, rules, withBots, rated = false }: QuickPlayRequest,
  ): Promise<TicketView> {
    const { playerId, isBot } = actor;
    unlessRefused(unregisteredRefusal({ rated }, actor));
    if (rated && withBots && !isBot)
      throw invalidInput(
        'withBots',
        'People and bot accounts are rated separately, so a rated ticket cannot have withBots.',
        'RATED_WITH_BOTS',
      );
    const id = opaqueId('ticket', identify(playerId, key, null).commandId);
    await this.catchUp();
    await this.seatMatchesOf(playerId);
    const known = this.queues.find(id);
    if (known && !this.isFor(known, { rules, withBots, rated })) throw keyReused();
    const status = known?.ticket.status ?? 'lapsed';
    if (status !== 'waiting' && status !== 'lapsed') return this.outcomeOf(playerId, id);
    if (status === 'waiting') return this.prolong(known!);

    const refusal =
      cooldownRefusal(this.eligibility.cooldownOf(playerId)) ??
      this.tables.tableLimitRefusal(playerId) ??
      this.queueLimitRefusal(rules);
    if (refusal) throw refusal;
    const ticket = { id, playerId, isBot, withBots, rated, ...this.eligibility.stampFor(actor) };
    for (const former of this.queues.waitingTicketsOf(playerId)) {
      // The same request may have been sent to another node too.
      if (former.ticket.id === id) continue;
      const outcome = await this.replace(former, id);
      // The former ticket was matched first, and the player asked for only one table.
      if (outcome.status === 'matched' || outcome.status === 'seated') return outcome;
    }
    await this.enter({ rules, ticket, lifetimeMs: this.limits.ticketMs });
    await this.keepNewestTicketOf(playerId);
    return this.outcomeOf(playerId, id);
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

  private isFor({ stream, ticket }: Placed<TicketView>, request: Omit<QuickPlayRequest, 'key'>): boolean {
    const waiting = this.queues.get(stream)!.waiting.find(({ id }) => id === ticket.id);
    const { withBots, rated = false } = waiting ?? request;
    return (
      stream.startsWith(queueNameOf(request.rules)) &&
      withBots === request.withBots &&
      rated === request.rated
    );
  }

  private queueLimitRefusal(rules: TableRules): Refusal | undefined {
    const hasRoom = this.queues.size < (this.limits.maxQueues ?? MAX_QUEUES);
    if (hasRoom || isPlainPreset(rules) || this.queues.get(this.queues.streamFor(rules))) return undefined;
    return new Refusal(
      'LIMIT_EXCEEDED',
      'Too many sets of house rules have a queue just now. Choose a preset as it is, or make a table.',
      { reason: 'TOO_MANY_QUEUES' },
    );
  }

  /** Renews a waiting ticket. If its rules have two queues, the ticket moves to the one that all nodes pick. */
  private async prolong({
    stream,
    ticket: { id, playerId, rules },
  }: Placed<TicketView>): Promise<TicketView> {
    const placed = { stream, ticket: this.queues.get(stream)!.waiting.find((each) => each.id === id)! };
    const stays =
      stream === this.queues.streamFor(rules) || this.eligibility.withdrawalOf(placed.ticket) !== null;
    if (stays || (await this.replace(placed, id)).status === 'lapsed') {
      const { joinedAt, expiresAt, onHold, ...ticket } = placed.ticket;
      await this.enter({ rules, ticket, lifetimeMs: this.limits.ticketMs, renewalOnly: stays });
    }
    return this.outcomeOf(playerId, id);
  }

  private async putOnHold(playerId: string): Promise<void> {
    try {
      for (const placed of this.queues.waitingTicketsOf(playerId))
        await this.change(placed, (queue, now) => putOnHold(queue, placed.ticket.id, now));
    } catch (error) {
      // While the log is unavailable nobody is matched, and the ticket lapses by itself.
      if (!(error instanceof Refusal))
        this.node.logger.error({ err: error }, 'A ticket could not be put on hold');
    }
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
                withdrawalOf: this.eligibility.withdrawalOf,
                hasRoom: (playerId) => this.tables.tableLimitRefusal(playerId) === undefined,
                hasBlocked: blocks.hasBlocked,
                tableIdFor: (ticketIds) => opaqueId('quickPlay', stream, now, ticketIds),
              }),
      });
      // If the queue closed just as the player came, the loop tries the next one.
      if (!this.queues.isSpent(stream)) return;
    }
  }

  private async change(
    { stream, ticket }: Placed<Pick<TicketView, 'id' | 'playerId'>>,
    decide: (queue: Queue, now: number) => QueueEvent[],
  ): Promise<TicketView> {
    await this.node.execute(queueKind, {
      stream,
      decide: (queue, now) => (queue ? decide(queue, now) : []),
    });
    return this.outcomeOf(ticket.playerId, ticket.id);
  }

  /** Ends a former ticket. One that only moves to another stream lapses, so that it can be issued again. */
  private replace(former: Placed<Ticket>, successorId: string): Promise<TicketView> {
    const { id } = former.ticket;
    return this.change(former, (queue, now) =>
      id === successorId
        ? dropTicket(queue, id, 'lapsed', now)
        : withdrawTickets(queue, (ticket) => (ticket.id === id ? 'otherTicket' : null), now),
    );
  }

  private async outcomeOf(playerId: string, ticketId: string): Promise<TicketView> {
    await this.seatMatchesOf(playerId);
    return this.ticketOf(playerId, ticketId).ticket;
  }

  /** Two simultaneous requests may each have found the player in no queue. The later one sees both tickets here. */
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
