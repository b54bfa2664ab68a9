import type { Session } from '@gaigel/accounts';
import { MAX_CUT } from '@gaigel/fair-deal';
import { StandIns, TableReader } from '@gaigel/play';
import { Args, ArgsType, ID, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { Play } from '../../transport/graphql/field-limits';
import { NonNullField } from '../../transport/graphql/fields';
import { perCaller, Rate } from '../../transport/limits/mutation-rates';
import { MoveInput, moveOf } from './hands/move.input';
import { SignalInput, signalOf } from './hands/signal.types';
import { acceptedOf, CommandArgs, KEY_MEANING, TableService } from './table.service';
import { type Accepted, MoveResult, TableResult } from './table.types';

const MOVE_RATE = perCaller('moves', 'moves');

@ArgsType()
class MoveArgs {
  @NonNullField(() => ID, "The table's id.")
  tableId!: string;

  @NonNullField(() => MoveInput, 'The move to make.')
  move!: MoveInput;

  @NonNullField(() => String, 'The cursor of the view that the move answers.')
  seen!: string;

  @NonNullField(() => String, KEY_MEANING)
  key!: string;
}

@Resolver()
export class PlayResolver {
  constructor(
    private readonly service: TableService,
    private readonly reader: TableReader,
    private readonly standIns: StandIns,
  ) {}

  @Mutation(() => MoveResult, {
    description:
      'Make a move. A card fails with `STALE_MOVE` if a card was played, or its side scored, since `seen`. ' +
      'Any other move stands if it is still legal in the same hand.',
  })
  @Rate(MOVE_RATE)
  @Play()
  async move(@Caller() actor: Session, @Args() args: MoveArgs): Promise<Accepted> {
    const move = moveOf(args.move);
    const seen = await this.reader.reach(args.tableId, actor, args.seen);
    return this.service.submit(actor, args, { type: 'move', move, seen });
  }

  @Mutation(() => TableResult, { description: 'As the cutter, cut the deck. The hand is then dealt.' })
  @Rate(MOVE_RATE)
  @Play()
  cut(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('lift', { type: () => Int, description: `How many cards to lift, from 1 to ${MAX_CUT}.` })
    lift: number,
  ): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'cut', cut: lift });
  }

  @Mutation(() => TableResult, {
    description: "As the cutter, knock instead of cutting. Each seat's cards are then dealt in one packet.",
  })
  @Rate(MOVE_RATE)
  @Play()
  knock(@Caller() actor: Session, @Args() args: CommandArgs): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'cut', cut: null });
  }

  @Mutation(() => TableResult, {
    description: 'Add randomness of your own to the next deal. Each player may do so once per deal.',
  })
  @Rate(MOVE_RATE)
  @Play()
  giveSalt(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('commitment', { description: 'The commitment from `Table.nextDeal`.' }) commitment: string,
    @Args('salt', { description: '32 random lower-case hex digits.' }) salt: string,
  ): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'salt', commitment, salt });
  }

  @Mutation(() => TableResult, {
    description: 'Signal to your partners. An opponent may notice, and you are not told.',
  })
  @Rate(perCaller('signals', 'signals'))
  @Play()
  signal(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('signal', { description: 'The signal to send.' }) input: SignalInput,
  ): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'signal', signal: signalOf(input) });
  }

  @Mutation(() => TableResult, {
    description:
      'At a table without a clock, let a stand-in play for a disconnected player for whom the table has waited a long time.',
  })
  async callStandIn(
    @Caller() actor: Session,
    @Args() { tableId, key }: CommandArgs,
    @Args('seat', { type: () => Int, description: 'The seat from `TablePresence.overdueSeat`.' })
    seat: number,
  ): Promise<Accepted> {
    return acceptedOf(await this.standIns.call({ actor, key: key ?? null }, tableId, seat), actor);
  }

  @Mutation(() => TableResult, { description: 'Take your seat back from the stand-in.' })
  @Play()
  takeSeatBack(@Caller() actor: Session, @Args() args: CommandArgs): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'takeSeatBack' });
  }
}
