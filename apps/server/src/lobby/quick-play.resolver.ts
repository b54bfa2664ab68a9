import type { Session } from '@gaigel/accounts';
import { type Feed, QuickPlay } from '@gaigel/live';
import { QUICK_PLAY_CLOCK_SECONDS, type TicketView } from '@gaigel/lobby';
import { unlessRefused } from '@gaigel/refusal';
import { resolveTableRules } from '@gaigel/table';
import { Args, ID, Int, Mutation, Parent, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Caller } from '../graphql/caller';
import { withoutNulls } from '../graphql/fields';
import { JoinQuickPlayArgs, TicketResult, TicketType } from './quick-play.types';

const TICKET_ID_ARG = { type: () => ID, description: 'From `joinQuickPlay`.' };
/** So a ticket outlasts one lost renewal. */
const RENEWALS_PER_LIFETIME = 3;

@Resolver(() => TicketType)
export class QuickPlayResolver {
  constructor(private readonly quickPlay: QuickPlay) {}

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
      'A ticket, now and after each change. It completes once that is `seated`, `left` or `lapsed`.',
    resolve: (ticket: TicketView) => ticket,
  })
  ticketUpdates(
    @Caller() { playerId }: Session,
    @Args('ticketId', TICKET_ID_ARG) ticketId: string,
  ): Promise<Feed<TicketView>> {
    return this.quickPlay.follow(playerId, ticketId);
  }

  @ResolveField(() => Int, {
    nullable: true,
    description:
      'How often to repeat `joinQuickPlay`, so that it does not lapse. Null unless it is `waiting`.',
  })
  renewEveryMs(@Parent() { status }: TicketView): number | null {
    return status === 'waiting' ? Math.floor(this.quickPlay.limits.ticketMs / RENEWALS_PER_LIFETIME) : null;
  }
}
