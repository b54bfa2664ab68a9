import type { ArchivedHand, DecisionKind, DecisionReport, HandDecision } from '@gaigel/read-models';
import { Args, Context, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import DataLoader from 'dataloader';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { withoutNulls } from '../../transport/graphql/fields';
import { Reads } from '../../transport/reading/reader';
import type { OperationContext } from '../../transport/requests/operation-context';
import { FinishedHand } from '../archive/archive.types';
import { wantedOptionsOf } from '../archive/common-filter.input';
import { noSuchHand } from '../archive/find-hand';
import {
  DecisionFilterInput,
  DecisionKindEnum,
  DecisionReportType,
  HandDecisionType,
} from './explorer.types';
import type { ExplorerReads } from './reads';

const DECISION_REPORT_COST = 5000;
const HANDS_PER_READ = 20;

type Loader = DataLoader<ArchivedHand, HandDecision[]>;

/**
 * Creates a loader that reads each hand once. Its cache is weak, because a subscription outlives the hands of its
 * updates.
 */
function loaderOf({ explorer }: ExplorerReads): Loader {
  const cache = new WeakMap<ArchivedHand, Promise<HandDecision[]>>();
  return new DataLoader<ArchivedHand, HandDecision[]>(
    async (hands) => (await explorer.decisionsOf(hands.map(({ id }) => id))).map((of) => of ?? noSuchHand()),
    { maxBatchSize: HANDS_PER_READ, cacheMap: Object.assign(cache, { clear: () => undefined }) },
  );
}

@Resolver(() => FinishedHand)
export class ExplorerResolver {
  private readonly loaders = new WeakMap<OperationContext, Loader>();

  @Query(() => DecisionReportType, {
    description:
      'How often each choice of a decision was made, and how those hands ended. It tells what happened, not what is best. It counts the public hands played on this server, without the moves of a stand-in; private and imported hands never count.',
  })
  @Cost(DECISION_REPORT_COST)
  decisionReport(
    @Reads() reads: ExplorerReads,
    @Args('kind', { type: () => DecisionKindEnum, description: 'The kind of decision to report on.' })
    kind: DecisionKind,
    @Args('filter', {
      type: () => DecisionFilterInput,
      nullable: true,
      description: 'Further conditions that a decision must meet.',
    })
    filter?: DecisionFilterInput | null,
  ): Promise<DecisionReport> {
    const { preset, trumpsHeld, acesHeld } = withoutNulls(filter ?? {});
    const options = wantedOptionsOf(filter ?? {});
    return reads.explorer.report({ kind, preset, options, trumpsHeld, acesHeld });
  }

  @ResolveField(() => [HandDecisionType], {
    description:
      'The decisions in this hand, of the kinds that `decisionReport` knows, by step. A private or imported hand has them too, although it is not counted.',
  })
  @Cost(COSTS.databaseRead)
  decisions(@Parent() hand: ArchivedHand, @Context() context: OperationContext): Promise<HandDecision[]> {
    const loader = this.loaders.get(context) ?? loaderOf(context.reads as ExplorerReads);
    this.loaders.set(context, loader);
    return loader.load(hand);
  }
}
