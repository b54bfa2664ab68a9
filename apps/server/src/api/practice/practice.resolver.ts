import type { Session } from '@gaigel/accounts';
import { type BotLevel, DEFAULT_BOT_LEVEL } from '@gaigel/bots';
import { TableCommands, TableReader } from '@gaigel/play';
import { Archive } from '@gaigel/read-models';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { planPractice, positionOf, printCursor, viewForHint } from '@gaigel/table';
import { Args, ArgsType, Field, ID, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { perCaller, Rate } from '../../transport/limits/mutation-rates';
import { acceptedOf, KEY_MEANING } from '../play/table.service';
import { type Accepted, TableResult } from '../play/table.types';
import { BotLevelEnum } from '../play/tables/seat.types';
import { Hints } from './hints';
import { type Hint, HintResult } from './practice.types';

@ArgsType()
class PracticeArgs {
  @NonNullField(() => ID, 'A finished or imported hand that the caller may see.')
  handId!: string;

  @NonNullField(
    () => Int,
    "The step of the hand's replay to play on from. What follows from that move, such as a trick, is included.",
  )
  step!: number;

  @NonNullField(() => Int, "The caller's seat.")
  seat!: number;

  @Field(() => BotLevelEnum, {
    defaultValue: DEFAULT_BOT_LEVEL,
    description: 'The level of the bots in all other seats.',
  })
  level!: BotLevel;

  @NullableField(() => String, KEY_MEANING)
  key?: string | null;
}

@Resolver()
export class PracticeResolver {
  constructor(
    private readonly archive: Archive,
    private readonly commands: TableCommands,
    private readonly reader: TableReader,
    private readonly hints: Hints,
  ) {}

  @Mutation(() => TableResult, {
    description:
      'Play on from a step of a finished hand, against bots, at a private table that counts for nothing.',
  })
  async createPracticeTable(@Caller() actor: Session, @Args() args: PracticeArgs): Promise<Accepted> {
    const hand = await this.archive.hand(args.handId, actor.playerId);
    const stored = hand && (await this.archive.handEvents([hand.id])).get(hand.id);
    if (!stored) throw new Refusal('NOT_FOUND', 'There is no such finished hand.');
    const replay = stored.map(({ event }) => event);
    const plan = unlessRefused(planPractice(actor, args, replay));
    return acceptedOf(await this.commands.create({ actor, key: args.key ?? null }, plan), actor);
  }

  @Mutation(() => HintResult, {
    description:
      'On your turn at a practice table, ask what the expert would do. It changes nothing. Elsewhere it fails with `FORBIDDEN`.',
  })
  @Rate(perCaller('hints', 'hints'))
  async askHint(
    @Caller() actor: Session,
    @Args('tableId', { type: () => ID, description: 'The id of the practice table.' }) tableId: string,
  ): Promise<Hint> {
    const table = await this.reader.open(tableId, actor);
    const view = unlessRefused(viewForHint(table, actor.playerId));
    const hint = await this.hints.forView(view);
    return { ...hint, cursor: printCursor(table.id, positionOf(table.journal, actor.playerId)) };
  }
}
