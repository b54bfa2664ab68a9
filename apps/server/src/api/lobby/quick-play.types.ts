import type { TicketStatus, Withdrawal } from '@gaigel/lobby';
import { MAX_KEY_LENGTH } from '@gaigel/streams';
import { ArgsType, Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../../transport/graphql/failures';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { RulesInput, RulesType } from '../rules/rules.types';

const TicketStatusEnum = enumOf<TicketStatus>('TicketStatus', 'What has become of a ticket.', {
  waiting: 'The ticket is in the queue.',
  matched: 'Enough players were found, and their table is being made. It is too late to leave.',
  seated: 'The table has started.',
  left: 'The player left the queue, or the server took them out; see `withdrawal`.',
  lapsed:
    'The ticket was not renewed in time, or the player is at too many tables. The same key queues it again.',
});

const WithdrawalEnum = enumOf<Withdrawal>(
  'TicketWithdrawal',
  'Why the server took a player out of a queue.',
  {
    otherTicket: 'The player took another ticket.',
    otherTable:
      'The player sat down at or opened another table, or a match began at one of theirs. This never applies to a bot account.',
    signedOut:
      "The player's tokens were revoked, for example by signing out everywhere, a ban or an erasure.",
    cooldown: 'The player aborted a match, and must now wait; see `quickPlayCooldown`.',
  },
);

@ObjectType('Ticket', { description: "A player's place in a queue for quick play." })
export class TicketType {
  @NonNullField(() => ID, "The ticket's id, which only its own player can use.")
  id!: string;

  @NonNullField(() => TicketStatusEnum, 'What has become of the ticket.')
  status!: TicketStatus;

  @NonNullField(() => RulesType, 'The rules and the table size that the ticket is for.')
  rules!: RulesType;

  @NullableField(
    () => Int,
    'The number of players who must still come, or null unless the ticket is `waiting`.',
  )
  playersMissing!: number | null;

  @NullableField(() => Boolean, 'Whether the ticket is for a rated match, or null unless it is `waiting`.')
  rated!: boolean | null;

  @NonNullField(
    () => Boolean,
    'Whether the ticket keeps its place but is not matched until it is renewed. See `Subscription.myTicket`.',
  )
  onHold!: boolean;

  @NullableField(
    () => WithdrawalEnum,
    'Why the server took the player out of the queue. It is null unless the ticket is `left` without `leaveQuickPlay`.',
  )
  withdrawal!: Withdrawal | null;

  @NullableField(() => ID, "The table's id, or null until the ticket is `seated`.")
  tableId!: string | null;
}

export const TicketResult = resultOf('TicketResult', TicketType);

@ObjectType('QuickPlayCooldown', {
  description: 'The wait of a player who has aborted matches again and again.',
})
export class CooldownType {
  @NonNullField(
    () => Int,
    'The number of aborts within 24 hours, which sets the length of the wait. No more are counted once it is at its longest.',
  )
  aborts!: number;

  @NonNullField(() => Int, 'How long it is until `joinQuickPlay` accepts the player again.')
  remainingMs!: number;
}

@ArgsType()
export class JoinQuickPlayArgs {
  @NonNullField(
    () => String,
    `Stands for the ticket: take a new random one, of up to ${MAX_KEY_LENGTH} characters, for each table wanted. ` +
      'The same request again renews the ticket, or tells how it ended.',
  )
  key!: string;

  @NullableField(() => RulesInput, 'The rules and the number of players. The default is `standard` for four.')
  rules?: RulesInput | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Whether bot accounts may be at the table.' })
  withBots!: boolean;

  @Field(() => Boolean, {
    defaultValue: false,
    description:
      'Whether to wait for a rated match. This is only for registered players, and not together with `withBots`.',
  })
  rated!: boolean;
}
