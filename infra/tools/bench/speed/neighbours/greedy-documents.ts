// These documents are made from the schema, so that a field that is added later is included automatically.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import {
  getNamedType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
  type OperationDefinitionNode,
  parse,
} from 'graphql';
import { MAX_PAGE_SIZE } from '../../../../../apps/server/src/transport/graphql/paging';
import { checkShape } from '../../../../../apps/server/src/transport/guard/check-shape';
import { checkText } from '../../../../../apps/server/src/transport/guard/check-text';
import { costOf } from '../../../../../apps/server/src/transport/guard/cost';
import { BOUNDS } from '../../../../../apps/server/src/transport/limits/bounds';
import { schema } from '../../../../../test/support/schema-walk';

// The schema's text does not hold the prices, so they are copied from the built server, which has a graphql-js of its own.
const server = createRequire(import.meta.url)(resolve('dist/apps/server/main.js'));
const priceList: GraphQLSchema = await server.buildApiSchema();
for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
  const source = priceList.getType(type.name) as GraphQLObjectType;
  type.extensions = source.extensions;
  for (const field of Object.values(type.getFields()))
    field.extensions = source.getFields()[field.name]!.extensions;
}

type Field = GraphQLField<unknown, unknown>;
interface Step {
  type: GraphQLObjectType;
  field: Field;
}

/** The values are keyed by `field.argument`, or by the name of a required argument. */
export type Known = Record<string, string | number>;

export interface GreedyDocument {
  /** The document asks for this field, named as `Type.field`, as often as the limits allow. */
  target: string;
  query: string;
  cost: number;
}

function callOf({ name, args }: Field, known: Known) {
  const given = args.flatMap((argument) => {
    const type = getNamedType(argument.type);
    const isRequired = isRequiredArgument(argument);
    const value = known[`${name}.${argument.name}`] ?? (isRequired ? known[argument.name] : undefined);
    if (value !== undefined) return `${argument.name}: ${JSON.stringify(value)}`;
    if (argument.name === 'first') return `first: ${MAX_PAGE_SIZE}`;
    if (!isRequired) return [];
    if (isEnumType(type)) return `${argument.name}: ${type.getValues()[0]!.name}`;
    return `${argument.name}: ${isInputObjectType(type) ? '{}' : type.name === 'Int' ? 1 : '"a"'}`;
  });
  return given.length > 0 ? `${name}(${given.join(', ')})` : name;
}

function objectTypesOf(type: GraphQLNamedType) {
  return isAbstractType(type) ? schema.getPossibleTypes(type) : isObjectType(type) ? [type] : [];
}

/** Returns the shortest path from one root field to each field below it. */
function pathsFrom(root: Step) {
  const paths = [[root]];
  const reached = new Set<GraphQLObjectType>();
  for (const path of paths) {
    for (const type of objectTypesOf(getNamedType(path.at(-1)!.field.type))) {
      if (reached.has(type)) continue;
      reached.add(type);
      for (const field of Object.values(type.getFields())) paths.push([...path, { type, field }]);
    }
  }
  return paths;
}

function plainFieldsOf(type: GraphQLNamedType) {
  if (isLeafType(type)) return '';
  const fields = isObjectType(type) ? Object.values(type.getFields()) : [];
  const plain = fields.filter((field) => isLeafType(getNamedType(field.type)) && field.args.length === 0);
  return `{ __typename ${plain.map(({ name }) => name).join(' ')} }`;
}

/** Returns the path with its last field under so many aliases. */
function documentOf(path: Step[], aliases: number, known: Known) {
  const { field } = path.at(-1)!;
  const last = `${callOf(field, known)} ${plainFieldsOf(getNamedType(field.type))}`;
  let selection = Array.from({ length: aliases }, (_, index) => `a${index}: ${last}`).join(' ');
  for (let index = path.length - 2; index >= 0; index--)
    selection = `${callOf(path[index]!.field, known)} { ... on ${path[index + 1]!.type.name} { ${selection} } }`;
  return `${path[0]!.type.name.toLowerCase()} { ${selection} }`;
}

/** Returns null if the server's limits would refuse the query. */
function priced(query: string) {
  try {
    checkText(query);
    const document = parse(query);
    checkShape(document);
    const cost = costOf(schema, document, document.definitions[0] as OperationDefinitionNode, {});
    return cost <= (query.startsWith('query') ? BOUNDS.cost : BOUNDS.subscriptionCost) ? cost : null;
  } catch {
    return null;
  }
}

function greediest(path: Step[], known: Known): GreedyDocument | null {
  const { type, field } = path.at(-1)!;
  // A subscription has only one root field.
  const most = type === schema.getSubscriptionType() ? 1 : BOUNDS.aliases;
  for (let aliases = most; aliases > 0; aliases = Math.floor(aliases * 0.7)) {
    const query = documentOf(path, aliases, known);
    const cost = priced(query);
    if (cost !== null) return { target: `${type.name}.${field.name}`, query, cost };
  }
  return null;
}

/**
 * Returns, for each field that gives more than a plain value, the most expensive document that the limits allow.
 * Each document also asks for the plain values below that field. A root field that has little below it on this
 * server is `sparse`, and is used only where no other root field leads.
 */
export function greedyDocuments(known: Known, sparse: string[]): GreedyDocument[] {
  const byTarget = new Map<string, { path: Step[]; cost: number }>();
  for (const type of [schema.getQueryType()!, schema.getSubscriptionType()!]) {
    for (const path of Object.values(type.getFields()).flatMap((field) => pathsFrom({ type, field }))) {
      const last = path.at(-1)!;
      if (isLeafType(getNamedType(last.field.type)) && last.field.args.length === 0) continue;
      // The way that passes through the longest lists multiplies the field most.
      const cost =
        (priced(documentOf(path, 1, known)) ?? 0) / (sparse.includes(path[0]!.field.name) ? 1e6 : 1);
      const target = `${last.type.name}.${last.field.name}`;
      if (cost > (byTarget.get(target)?.cost ?? 0)) byTarget.set(target, { path, cost });
    }
  }
  return [...byTarget.values()].flatMap(({ path }) => greediest(path, known) ?? []);
}
