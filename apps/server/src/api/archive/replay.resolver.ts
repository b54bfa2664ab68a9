import { AccessLog } from '@gaigel/accounts';
import {
  type ArchivedHand,
  archivedRecordOf,
  replayEvents,
  replayState,
  type ReplayState,
  replayStates,
  type ReplayViewer,
  type TimedEvent,
} from '@gaigel/read-models';
import { invalidInput } from '@gaigel/refusal';
import type { DatedEvent } from '@gaigel/table';
import { Args, Context, Int, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import DataLoader from 'dataloader';
import { Cost, COSTS, ListLength } from '../../transport/graphql/field-limits';
import type { OperationContext } from '../../transport/requests/operation-context';
import { TableEvent } from '../play/events/table-event';
import { FinishedHand, HandRecordScalar } from './archive.types';
import { noSuchHand } from './find-hand';
import type { ArchiveReads } from './reads';
import { ReplayStateType, StepArgs, ViewArgs } from './replay.types';
import { withoutErased } from './without-erased';

const HANDS_PER_READ = 20;

type Loader = (hand: ArchivedHand) => Promise<string>;

/**
 * Creates a loader that reads each hand once. Its cache is weak, because a subscription outlives the hands of its
 * updates.
 */
function loaderOf({ replays }: ArchiveReads): Loader {
  const batches = new DataLoader<string, string>(
    async (ids) => (await replays.of(ids)).map((json) => json ?? noSuchHand()),
    { cache: false, maxBatchSize: HANDS_PER_READ },
  );
  const loaded = new WeakMap<ArchivedHand, Promise<string>>();
  return (hand) => loaded.get(hand) ?? loaded.set(hand, batches.load(hand.id)).get(hand)!;
}

function viewerOf({ occupants }: ArchivedHand, { seat }: ViewArgs): ReplayViewer {
  if (seat === null || seat === undefined) return 'open';
  if (seat < 0 || seat >= occupants.length)
    throw invalidInput('seat', `This hand has the seats 0 to ${occupants.length - 1}.`);
  return seat;
}

/**
 * Computes a replay only when the executor reaches it. A list that a long-pending promise returned would stay in
 * the heap until a full garbage collection, which holds up the tables.
 */
function* replayed<Item>(
  replay: (events: TimedEvent[], viewer: ReplayViewer) => Item[],
  json: string,
  viewer: ReplayViewer,
): Generator<Item> {
  yield* replay(JSON.parse(json) as TimedEvent[], viewer);
}

@Resolver(() => FinishedHand)
export class ReplayResolver {
  private readonly loaders = new WeakMap<OperationContext, Loader>();

  constructor(private readonly accessLog: AccessLog) {}

  @ResolveField(() => [TableEvent], {
    description:
      'The events of the hand, from the cut to the end. A seat gets only the signals that it sent or noticed.',
  })
  @Cost(COSTS.databaseRead)
  @ListLength(50)
  async events(
    @Parent() hand: ArchivedHand,
    @Context() context: OperationContext,
    @Args() args: ViewArgs,
  ): Promise<Iterable<DatedEvent>> {
    return replayed(replayEvents, await this.storedJson(hand, context), viewerOf(hand, args));
  }

  @ResolveField(() => Int, { description: 'The number of events in the replay with all cards open.' })
  @Cost(COSTS.databaseRead)
  stepCount(@Parent() hand: ArchivedHand, @Context() context: OperationContext): Promise<number> {
    return this.withEvents(hand, context, ({ length }) => length);
  }

  @ResolveField(() => ReplayStateType, {
    nullable: true,
    description: 'The state of the hand after one step. It is null for the cut, which comes before the deal.',
  })
  @Cost(COSTS.databaseRead)
  state(
    @Parent() hand: ArchivedHand,
    @Context() context: OperationContext,
    @Args() args: StepArgs,
  ): Promise<ReplayState | null> {
    return this.withEvents(hand, context, (events) => {
      const step = args.step ?? events.length;
      if (step < 1 || step > events.length)
        throw invalidInput('step', `This hand has the steps 1 to ${events.length}.`);
      return replayState(events, viewerOf(hand, args), step);
    });
  }

  @ResolveField(() => [ReplayStateType], {
    description: 'The state of the hand after each of its `events`, from the deal on.',
  })
  @Cost(COSTS.databaseRead)
  @ListLength(50)
  async states(
    @Parent() hand: ArchivedHand,
    @Context() context: OperationContext,
    @Args() args: ViewArgs,
  ): Promise<Iterable<ReplayState>> {
    return replayed(replayStates, await this.storedJson(hand, context), viewerOf(hand, args));
  }

  @ResolveField(() => HandRecordScalar, {
    description:
      'The hand record with its times, seats, result and proof. It is a line of `gaigel export` without the cursor.',
  })
  @Cost(COSTS.databaseRead)
  record(@Parent() hand: ArchivedHand, @Context() context: OperationContext): Promise<object> {
    return this.withEvents(hand, context, (events) =>
      withoutErased(archivedRecordOf({ hand, events }), (id) => this.accessLog.of(id).status === 'erased'),
    );
  }

  /** The hands of a page arrive together, so each is worked on in a step of its own. */
  private async withEvents<Value>(
    hand: ArchivedHand,
    context: OperationContext,
    use: (events: TimedEvent[]) => Value,
  ): Promise<Value> {
    const json = await this.storedJson(hand, context);
    await context.task.turn();
    return use(JSON.parse(json) as TimedEvent[]);
  }

  private storedJson(hand: ArchivedHand, context: OperationContext): Promise<string> {
    const load = this.loaders.get(context) ?? loaderOf(context.reads as ArchiveReads);
    this.loaders.set(context, load);
    return load(hand);
  }
}
