import type { Session } from '@gaigel/accounts';
import { type Cooldown, QUICK_PLAY_CLOCK_SECONDS, type TicketView } from '@gaigel/lobby';
import { type LatestTicket, Presence, QuickPlay, TableDirectory } from '@gaigel/play';
import { unlessRefused } from '@gaigel/refusal';
import type { Feed } from '@gaigel/streams';
import { resolveTableRules, seatOf } from '@gaigel/table';
import {
  Args,
  ID,
  Int,
  Mutation,
  Parent,
  Query,
  ResolveField,
  Resolver,
  Subscription,
} from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { withoutNulls } from '../../transport/graphql/fields';
import { CooldownType, JoinQuickPlayArgs, TicketResult, TicketType } from './quick-play.types';

const TICKET_ID_ARG = { type: () => ID, description: "The ticket's id, from `joinQuickPlay` or `myTicket`." };
/** A ticket is renewed this often in its lifetime, so that it outlasts one lost renewal. */
const RENEWALS_PER_LIFETIME = 3;

@Resolver(() => TicketType)
export class QuickPlayResolver {
  constructor(
    private readonly quickPlay: QuickPlay,
    private readonly directory: TableDirectory,
    private readonly presence: Presence,
  ) {}

  @Mutation(() => TicketResult, {
    description:
      'Wait for others who want the same rules, in place of any queue joined before. Their table has no host, ' +
      `Umschlagen and ${QUICK_PLAY_CLOCK_SECONDS} seconds a turn, and starts at once. Repeat this to stay in the queue.`,
  })
  joinQuickPlay(
    @Caller() actor: Session,
    @Args() { key, rules, withBots, rated }: JoinQuickPlayArgs,
  ): Promise<TicketView> {
    const resolved = unlessRefused(resolveTableRules(withoutNulls(rules ?? {})));
    return this.quickPlay.join(actor, { key, rules: resolved, withBots, rated });
  }

  @Mutation(() => TicketResult, {
    description:
      'Stay in the queue, and end a hold. Unlike `joinQuickPlay`, it leaves a `lapsed` ticket as it is.',
  })
  renewTicket(
    @Caller() { playerId }: Session,
    @Args('ticketId', TICKET_ID_ARG) ticketId: string,
  ): Promise<TicketView> {
    return this.quickPlay.renew(playerId, ticketId);
  }

  @Mutation(() => TicketResult, {
    description: 'Stop waiting. If it was too late for that, the ticket is `seated`. Safe to repeat.',
  })
  leaveQuickPlay(
    @Caller() { playerId }: Session,
    @Args('ticketId', TICKET_ID_ARG) ticketId: string,
  ): Promise<TicketView> {
    return this.quickPlay.leave(playerId, ticketId);
  }

  @Subscription(() => TicketType, {
    description:
      'A ticket, now and after each change. The subscription completes once the ticket is `seated`, `left` or `lapsed`.',
    resolve: (ticket: TicketView) => ticket,
  })
  ticketUpdates(
    @Caller() { playerId }: Session,
    @Args('ticketId', TICKET_ID_ARG) ticketId: string,
  ): Promise<Feed<TicketView>> {
    return this.quickPlay.follow(playerId, ticketId);
  }

  @Query(() => TicketType, {
    nullable: true,
    description:
      "The caller's open ticket, or else the one that ended last, for as long as it is remembered.",
  })
  myTicket(@Caller() { playerId }: Session): Promise<TicketView | null> {
    return this.quickPlay.latestTicketOf(playerId);
  }

  @Subscription(() => TicketType, {
    name: 'myTicket',
    nullable: true,
    description:
      '`Query.myTicket`, now and after each change. Keep it open while the player can see their wait: ' +
      'when it ends in any way, a waiting ticket is put on hold.',
    resolve: ({ ticket }: LatestTicket) => ticket,
  })
  followMyTicket(@Caller() { playerId }: Session): Promise<Feed<LatestTicket>> {
    return this.quickPlay.followLatest(playerId);
  }

  @Query(() => CooldownType, {
    nullable: true,
    description: "The caller's cooldown, or null unless aborted matches keep them out of quick play.",
  })
  quickPlayCooldown(@Caller() { playerId }: Session): Promise<Cooldown | null> {
    return this.quickPlay.cooldownOf(playerId);
  }

  @ResolveField(() => Boolean, {
    description:
      "Whether the ticket's match is running while the player has made no move there and does not follow that table.",
  })
  isMissedAtTable(@Parent() { playerId, tableId }: TicketView): boolean {
    const table = tableId === null ? null : this.directory.getIfReadable(tableId);
    if (!table || table.phase === 'ended') return false;
    const seat = seatOf(table.seats, playerId);
    return (
      seat !== null && !table.movedSeats.includes(seat) && !this.presence.isConnected(table.id, playerId)
    );
  }

  @ResolveField(() => Int, {
    nullable: true,
    description:
      'How often to repeat `joinQuickPlay` or call `renewTicket`, so that the ticket does not lapse. It is null unless the ticket is `waiting`.',
  })
  renewEveryMs(@Parent() { status }: TicketView): number | null {
    return status === 'waiting' ? Math.floor(this.quickPlay.limits.ticketMs / RENEWALS_PER_LIFETIME) : null;
  }
}
