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
import { fieldNamed, fragmentsOf, isIncluded, type Variables } from '../execution/plan';
import { COSTS, limitsOfField, limitsOfType } from '../graphql/field-limits';
import { MAX_PAGE_SIZE } from '../graphql/paging';

const ROOT_TYPES = new Set(['Query', 'Mutation', 'Subscription']);

/** The assumed length of a list without `@ListLength`: one item for each seat of the largest table. */
export const DEFAULT_LIST_LENGTH = 6;

/** The types of introspection belong to graphql-js, so their fields cannot carry `@ListLength`. */
const INTROSPECTION_LIST_LENGTHS: Record<string, number> = {
  '__Schema.types': 100,
  '__Type.inputFields': 2,
  '__Type.interfaces': 2,
  '__Type.possibleTypes': 2,
  '__Field.args': 2,
};

interface Selected {
  type: GraphQLCompositeType;
  field: GraphQLField<unknown, unknown>;
  args: Record<string, unknown>;
}

function ownCost({ type, field, args }: Selected): number {
  const declared = limitsOfField(field).cost ?? limitsOfType(type).costOfEachField;
  if (declared !== undefined) return declared;
  if ('first' in args) return COSTS.databaseRead;
  if (ROOT_TYPES.has(type.name) && field.name !== '__typename') return COSTS.rootField;
  return limitsOfType(getNamedType(field.type)).costToLookUp ?? COSTS.field;
}

function isList(type: GraphQLOutputType): boolean {
  return isListType(getNullableType(type));
}

/** Returns whether a type is a page. A page's items are counted at the field that takes `first`, not at its lists. */
function isPage(type: GraphQLCompositeType): boolean {
  return isObjectType(type) && ['pageInfo', 'hasNextPage'].some((name) => name in type.getFields());
}

function itemCount({ type, field, args }: Selected): number {
  // A size that is out of range is clamped here, because the resolver refuses it with a better message.
  if (typeof args.first === 'number') return Math.min(Math.max(args.first, 1), MAX_PAGE_SIZE);
  if (!isList(field.type) || isPage(type)) return 1;
  return (
    limitsOfField(field).listLength ??
    INTROSPECTION_LIST_LENGTHS[`${type.name}.${field.name}`] ??
    DEFAULT_LIST_LENGTH
  );
}

function estimate(selected: Selected, costBelow: number): number {
  const { splitBy } = limitsOfField(selected.field);
  const items = itemCount(selected) * (splitBy && selected.args[splitBy] ? DEFAULT_LIST_LENGTH : 1);
  return (ownCost(selected) + items * costBelow) * (limitsOfType(selected.type).costShare ?? 1);
}

/**
 * Returns the cost of an operation in a valid document with coerced variables, and throws if an argument is
 * invalid. It prices each fragment once. graphql-query-complexity would do so for every use, and hold up the thread
 * for tens of milliseconds.
 */
export function costOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables,
): number {
  const fragments = fragmentsOf(document);
  const known = new Map<SelectionSetNode, number>();

  /** Returns a selection's cost, and the type on which it has that cost. */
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
