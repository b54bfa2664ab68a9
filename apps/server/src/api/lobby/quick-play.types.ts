import type { TicketStatus, Withdrawal } from '@gaigel/lobby';
import { MAX_KEY_LENGTH } from '@gaigel/streams';
import { ArgsType, Field, ID, Int, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../../transport/graphql/failures';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { RulesInput, RulesType } from '../rules/rules.types';

const TicketStatusEnum = enumOf<TicketStatus>('TicketStatus', 'What has become of a ticket.', {
  waiting: 'It is in the queue.',
  matched: 'Enough players were found, and their table is being made. It is too late to leave.',
  seated: 'The table has started.',
  left: 'The player left the queue, or the server took them out; see `withdrawal`.',
  lapsed: 'It was not renewed in time, or the player is at too many tables. The same key queues it again.',
});

const WithdrawalEnum = enumOf<Withdrawal>(
  'TicketWithdrawal',
  'Why the server took a player out of a queue.',
  {
    otherTicket: 'They took another ticket.',
    otherTable:
      'They sat down at or opened another table, or a match began at one of theirs. Never for a bot account.',
    signedOut: 'Their tokens were revoked, as by signing out everywhere, a ban or an erasure.',
    cooldown: 'They aborted a match, and must now wait; see `quickPlayCooldown`.',
  },
);

@ObjectType('Ticket', { description: "A player's place in a queue for quick play." })
export class TicketType {
  @NonNullField(() => ID, 'Of use only to its player.')
  id!: string;

  @NonNullField(() => TicketStatusEnum, 'What has become of it.')
  status!: TicketStatus;

  @NonNullField(() => RulesType, 'The rules and the table size that it is for.')
  rules!: RulesType;

  @NullableField(() => Int, 'How many more must come. Null unless it is `waiting`.')
  playersMissing!: number | null;

  @NullableField(() => Boolean, 'Whether it is for a rated match. Null unless it is `waiting`.')
  rated!: boolean | null;

  @NonNullField(
    () => Boolean,
    'Whether it keeps its place but is not matched, until it is renewed. See `Subscription.myTicket`.',
  )
  onHold!: boolean;

  @NullableField(() => WithdrawalEnum, 'Null unless it has `left` without `leaveQuickPlay`.')
  withdrawal!: Withdrawal | null;

  @NullableField(() => ID, 'Null until it is `seated`.')
  tableId!: string | null;
}

export const TicketResult = resultOf('TicketResult', TicketType);

@ObjectType('QuickPlayCooldown', {
  description: 'The wait of a player who has aborted matches again and again.',
})
export class CooldownType {
  @NonNullField(
    () => Int,
    'The aborts within 24 hours that set its length. No more are counted once it is at its longest.',
  )
  aborts!: number;

  @NonNullField(() => Int, 'How long until `joinQuickPlay` takes them again.')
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

  @NullableField(() => RulesInput, 'The rules and the number of players. By default `standard` for four.')
  rules?: RulesInput | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Whether bot accounts may be at the table.' })
  withBots!: boolean;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Whether to wait for a rated match. Only for registered players, and not `withBots`.',
  })
  rated!: boolean;
}
