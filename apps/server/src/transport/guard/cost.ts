import {
  type DocumentNode,
  getArgumentValues,
  getNamedType,
  getNullableType,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLOutputType,
  type GraphQLSchema,
  isAbstractType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { fieldNamed, fragmentsOf, isIncluded } from '../execution/plan';
import { LARGEST_PAGE } from '../graphql/paging';
import type { Variables } from './check-variables';

/** In the time that one plain field takes. */
export const COSTS = {
  field: 1,
  batchedLookUp: 5,
  rootField: 100,
  databaseRead: 200,
  decisionReport: 5000,
  accuracy: 10_000,
} as const;

/** Besides every field that takes `first`. */
const DATABASE_READS = new Set([
  'Player.ratings',
  'Player.statistics',
  'Query.insights',
  'FinishedHand.decisions',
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
export const DEFAULT_LIST_LENGTH = 6;

export const LIST_LENGTHS: Record<string, number> = {
  'FinishedHand.events': 50,
  'FinishedHand.states': 50,
  'FinishedMatch.events': 20,
  'Review.moves': 50,
  'DecisionFigures.byCard': 20,
  'TableUpdate.events': 20,
  'Table.chat': 50,
  'AbuseReport.context': 20,
  'Query.insights': 200,
  'ServerReport.activity': 200,
  'PlayerReport.form': 24,
  'PlayerReport.partners': 50,
  'PlayerReport.opponents': 50,
  'Tournament.standings': 150,
  'CorrectionPreview.changes': 150,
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

interface Selected {
  type: GraphQLCompositeType;
  field: GraphQLField<unknown, unknown>;
  args: Record<string, unknown>;
}

function ownCost({ type, field, args }: Selected, coordinate: string): number {
  if (coordinate === 'Query.playerAccuracy') return COSTS.accuracy;
  if (coordinate === 'Query.decisionReport') return COSTS.decisionReport;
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

function itemCount({ type, field, args }: Selected, coordinate: string): number {
  // The resolver refuses a size that is out of range, in better words.
  if (typeof args.first === 'number') return Math.min(Math.max(args.first, 1), LARGEST_PAGE);
  if (!isList(field.type) || isPage(type)) return 1;
  return LIST_LENGTHS[coordinate] ?? DEFAULT_LIST_LENGTH;
}

function estimate(selected: Selected, costBelow: number): number {
  const coordinate = `${selected.type.name}.${selected.field.name}`;
  // A second dimension splits each item of an insight into several.
  const items = itemCount(selected, coordinate) * (selected.args.thenBy ? DEFAULT_LIST_LENGTH : 1);
  const cost = ownCost(selected, coordinate) + items * costBelow;
  return RARE_EVENTS.has(selected.type.name) ? cost * SHARE_OF_A_RARE_EVENT : cost;
}

/**
 * For a valid document and coerced variables. Throws at a bad argument. It prices each fragment once, where
 * graphql-query-complexity would do so for every use, and hold up the thread for tens of milliseconds.
 */
export function costOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables,
): number {
  const fragments = fragmentsOf(document);
  const known = new Map<SelectionSetNode, number>();

  /** Its cost, and the type on which it has that cost. */
  function priced(selection: SelectionNode, type: GraphQLCompositeType): [number, GraphQLCompositeType] {
    if (selection.kind === Kind.FIELD) {
      const field = fieldNamed(type, selection.name.value);
      const { selectionSet } = selection;
      const below = selectionSet
        ? costOfSet(selectionSet, getNamedType(field.type) as GraphQLCompositeType)
        : 0;
      return [estimate({ type, field, args: getArgumentValues(field, selection, variables) }, below), type];
    }
    const { typeCondition, selectionSet } =
      selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments[selection.name.value]!;
    const on = typeCondition ? (schema.getType(typeCondition.name.value) as GraphQLCompositeType) : type;
    return [costOfSet(selectionSet, on), on];
  }

  function costOfSet(set: SelectionSetNode, type: GraphQLCompositeType): number {
    if (known.has(set)) return known.get(set)!;
    const byType = new Map<GraphQLCompositeType, number>();
    for (const selection of set.selections.filter((each) => isIncluded(each, variables))) {
      const [cost, on] = priced(selection, type);
      for (const each of isAbstractType(on) ? schema.getPossibleTypes(on) : [on])
        byType.set(each, (byType.get(each) ?? 0) + cost);
    }
    const cost = Math.max(0, ...byType.values());
    known.set(set, cost);
    return cost;
  }

  return Math.ceil(costOfSet(operation.selectionSet, schema.getRootType(operation.operation)!));
}
