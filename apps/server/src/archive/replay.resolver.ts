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
import { TableEvent } from '../events/table-event';
import type { OperationContext } from '../execution/operation-context';
import { FinishedHand, HandRecordScalar } from './archive.types';
import { ReplayStateType, StepArgs, ViewArgs } from './replay.types';
import { noSuchHand } from './require-hand';
import { withoutErased } from './without-erased';

const HANDS_PER_READ = 20;

function viewerOf({ occupants }: ArchivedHand, { seat }: ViewArgs): ReplayViewer {
  if (seat === null || seat === undefined) return 'open';
  if (seat < 0 || seat >= occupants.length)
    throw invalidInput('seat', `This hand has the seats 0 to ${occupants.length - 1}.`);
  return seat;
}

@Resolver(() => FinishedHand)
export class ReplayResolver {
  private readonly loaders = new WeakMap<OperationContext, DataLoader<string, TimedEvent[]>>();

  constructor(private readonly accessLog: AccessLog) {}

  @ResolveField(() => [TableEvent], {
    description: 'The replay: from the cut to the end. A seat gets only the signals that it sent or noticed.',
  })
  async events(
    @Parent() hand: ArchivedHand,
    @Context() context: OperationContext,
    @Args() args: ViewArgs,
  ): Promise<DatedEvent[]> {
    return replayEvents(await this.storedEvents(hand, context), viewerOf(hand, args));
  }

  @ResolveField(() => Int, { description: 'How many events the open replay has.' })
  async stepCount(@Parent() hand: ArchivedHand, @Context() context: OperationContext): Promise<number> {
    return (await this.storedEvents(hand, context)).length;
  }

  @ResolveField(() => ReplayStateType, {
    nullable: true,
    description: 'The hand after one step. Null for the cut, which comes before the deal.',
  })
  async state(
    @Parent() hand: ArchivedHand,
    @Context() context: OperationContext,
    @Args() args: StepArgs,
  ): Promise<ReplayState | null> {
    const events = await this.storedEvents(hand, context);
    const step = args.step ?? events.length;
    if (step < 1 || step > events.length)
      throw invalidInput('step', `This hand has the steps 1 to ${events.length}.`);
    return replayState(events, viewerOf(hand, args), step);
  }

  @ResolveField(() => [ReplayStateType], {
    description: 'The hand after each of its `events`, from the deal on.',
  })
  async states(
    @Parent() hand: ArchivedHand,
    @Context() context: OperationContext,
    @Args() args: ViewArgs,
  ): Promise<ReplayState[]> {
    return replayStates(await this.storedEvents(hand, context), viewerOf(hand, args));
  }

  @ResolveField(() => HandRecordScalar, {
    description:
      'Its hand record with its times, seats, result and proof: a line of `gaigel export`, less the cursor.',
  })
  async record(@Parent() hand: ArchivedHand, @Context() context: OperationContext): Promise<object> {
    return withoutErased(
      archivedRecordOf({ hand, events: await this.storedEvents(hand, context) }),
      this.accessLog,
    );
  }

  /** What the caller does with them is a step of its own, since a page's hands arrive together. */
  private async storedEvents({ id }: ArchivedHand, context: OperationContext): Promise<TimedEvent[]> {
    const loader =
      this.loaders.get(context) ??
      new DataLoader<string, TimedEvent[]>(
        async (ids: readonly string[]) => {
          const byId = await context.reads.archive.handEvents([...new Set(ids)]);
          return ids.map((each) => byId.get(each) ?? noSuchHand());
        },
        // A subscription's context lives too long to keep them.
        { cache: false, maxBatchSize: HANDS_PER_READ },
      );
    this.loaders.set(context, loader);
    const events = await loader.load(id);
    await context.task.turn();
    return events;
  }
}
