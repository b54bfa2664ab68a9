import {
  type DocumentNode,
  getNamedType,
  getNullableType,
  type GraphQLCompositeType,
  type GraphQLOutputType,
  type GraphQLSchema,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
} from 'graphql';
import { type ComplexityEstimatorArgs, getComplexity } from 'graphql-query-complexity';
import { LARGEST_PAGE } from '../graphql/paging';
import type { Variables } from './check-variables';

/** In the time that one plain field takes. */
export const COSTS = {
  field: 1,
  batchedLookUp: 5,
  rootField: 100,
  databaseRead: 200,
  accuracy: 10_000,
} as const;

/** Besides every field that takes `first`. */
const DATABASE_READS = new Set([
  'Player.ratings',
  'Player.statistics',
  'FinishedHand.events',
  'FinishedHand.record',
  'FinishedHand.review',
  'FinishedHand.stepCount',
  'FinishedHand.state',
  'FinishedHand.states',
  'FinishedMatch.events',
]);
/** Each of their fields is a read too. */
const REPORTS = new Set(['PlayerReport', 'ServerReport']);
/** Besides every field that gives a `Player`. */
const BATCHED_LOOK_UPS = new Set([
  'Table.name',
  'TableSummary.name',
  'ChatPosted.text',
  'Tournament.name',
  'Correction.reason',
]);
const ROOT_TYPES = new Set(['Query', 'Mutation', 'Subscription']);

/** A list is taken to have an item for each seat of the largest table, unless it is named below. */
export const USUAL_LIST_LENGTH = 6;

export const LIST_LENGTHS: Record<string, number> = {
  'FinishedHand.events': 50,
  'FinishedHand.states': 50,
  'FinishedMatch.events': 20,
  'Review.moves': 50,
  'TableUpdate.events': 20,
  'Table.chat': 50,
  'AbuseReport.context': 20,
  'Tournament.standings': 150,
  'TournamentRound.tables': 50,
  'TournamentTable.sides': 3,
  'Entry.players': 2,
  'Query.myBlocks': 200,
  'MyData.blocks': 200,
  'Query.myTables': 20,
  'Subscription.myTables': 20,
  '__Schema.types': 100,
  '__Type.inputFields': 2,
  '__Type.interfaces': 2,
  '__Type.possibleTypes': 2,
  '__Field.args': 2,
};

/** A list of events costs as if each were the dearest, which these few large ones would make far too much. */
const RARE_EVENTS = new Set(['TableCreated', 'SettingsChanged', 'SeatTaken', 'HandScored', 'HandEnded']);
const SHARE_OF_A_RARE_EVENT = 0.1;

function ownCost({ type, field, args }: ComplexityEstimatorArgs, coordinate: string): number {
  if (coordinate === 'Query.playerAccuracy') return COSTS.accuracy;
  if ('first' in args || DATABASE_READS.has(coordinate)) return COSTS.databaseRead;
  if (REPORTS.has(type.name)) return COSTS.databaseRead;
  if (ROOT_TYPES.has(type.name) && field.name !== '__typename') return COSTS.rootField;
  if (getNamedType(field.type).name === 'Player' || BATCHED_LOOK_UPS.has(coordinate))
    return COSTS.batchedLookUp;
  return COSTS.field;
}

function isList(type: GraphQLOutputType): boolean {
  return isListType(getNullableType(type));
}

/** Its items are counted at the field that takes `first`. */
function isPage(type: GraphQLCompositeType): boolean {
  return isObjectType(type) && ['pageInfo', 'hasNextPage'].some((name) => name in type.getFields());
}

function itemCount({ type, field, args }: ComplexityEstimatorArgs, coordinate: string): number {
  // The resolver refuses a size that is out of range, in better words.
  if (typeof args.first === 'number') return Math.min(Math.max(args.first, 1), LARGEST_PAGE);
  if (!isList(field.type) || isPage(type)) return 1;
  return LIST_LENGTHS[coordinate] ?? USUAL_LIST_LENGTH;
}

function estimate(selected: ComplexityEstimatorArgs): number {
  const coordinate = `${selected.type.name}.${selected.field.name}`;
  const cost = ownCost(selected, coordinate) + itemCount(selected, coordinate) * selected.childComplexity;
  return RARE_EVENTS.has(selected.type.name) ? cost * SHARE_OF_A_RARE_EVENT : cost;
}

/** For a valid document whose shape is checked: it writes out every fragment. Throws at a bad argument. */
export function costOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables,
): number {
  const definitions = document.definitions.filter(
    (definition) => definition === operation || definition.kind === Kind.FRAGMENT_DEFINITION,
  );
  return Math.ceil(
    getComplexity({ schema, query: { ...document, definitions }, variables, estimators: [estimate] }),
  );
}
