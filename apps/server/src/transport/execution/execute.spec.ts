// These tests compare the executor with graphql-js, on the real schema with made-up values.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  buildSchema,
  execute as reference,
  getIntrospectionQuery,
  getNamedType,
  getNullableType,
  type GraphQLCompositeType,
  type GraphQLOutputType,
  isAbstractType,
  isCompositeType,
  isEnumType,
  isListType,
  isNonNullType,
  isObjectType,
  isRequiredArgument,
  isUnionType,
  type OperationDefinitionNode,
  parse,
  responsePathAsArray,
} from 'graphql';
import { pick, type Random, seededRandom } from '../../../../../test/support/rules/random-hands';
import { Scheduler } from '../scheduling/scheduler';
import { execute } from './execute';
import { piecesOf } from './json';
import { Operation } from './operation';

const schema = buildSchema(readFileSync('apps/server/schema.graphql', 'utf8'));
const scheduler = new Scheduler(null);

interface World {
  task: ReturnType<Scheduler['taskFor']>;
  seed: number;
  hasPromises: boolean;
  hasFaults: boolean;
  listLength: number;
  calls: string[];
}

function valueOf(declared: GraphQLOutputType, random: Random, world: World): unknown {
  if (random(isNonNullType(declared) ? 150 : 8) === 0 && (world.hasFaults || !isNonNullType(declared)))
    return null;
  const type = getNullableType(declared);
  if (isListType(type))
    return Array.from({ length: random(3) + world.listLength }, () => valueOf(type.ofType, random, world));
  if (isAbstractType(type)) return { __typename: pick(schema.getPossibleTypes(type), random).name };
  if (isObjectType(type)) return {};
  if (world.hasFaults && random(150) === 0) return [new Date(0)];
  if (isEnumType(type)) return pick(type.getValues(), random).name;
  return (
    { Int: random(100), Float: random(100) / 8, Boolean: random(2) === 0 }[type.name] ?? 'Grüß "Gott"\n\u2028'
  );
}

// What a field gives depends only on its place and arguments, so both executors meet the same values.
for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
  for (const field of type.name.startsWith('__') ? [] : Object.values(type.getFields())) {
    field.resolve = (_, args, world: World, { path }) => {
      const place = responsePathAsArray(path).join('.');
      const random = seededRandom(
        createHash('md5')
          .update(JSON.stringify([world.seed, place, args]))
          .digest()
          .readUInt32BE(),
      );
      const give = () => {
        world.calls.push(place);
        if (world.hasFaults && random(100) === 0) throw new Error(`No luck at ${place}.`);
        return valueOf(field.type, random, world);
      };
      return random(3) === 0 && world.hasPromises
        ? new Promise((resolve) => setImmediate(resolve)).then(give)
        : give();
    };
  }
}

/** The selection has aliases, fields that merge, fragments of both kinds, and conditions. */
function randomQuery(random: Random) {
  const fragments: string[] = [];
  const condition = () =>
    pick(['', '', '', '', '@skip(if: $on)', '@include(if: $on)', '@skip(if: false)'], random);
  const selectionOf = (type: GraphQLCompositeType, depth: number): string => {
    const fields = isUnionType(type) ? [] : Object.values(type.getFields());
    const plain = fields.filter(({ args }) => !args.some(isRequiredArgument));
    const parts = Array.from({ length: depth > 5 ? 0 : 1 + random(4) }, () => {
      if (plain.length > 0 && random(4) > 0) {
        const field = pick(plain, random);
        const below = getNamedType(field.type);
        const alias = random(4) === 0 ? `${field.name}_${random(2)}:` : '';
        const args = field.args.some(({ name }) => name === 'first') ? '(first: $first)' : '';
        return `${alias} ${field.name} ${args} ${condition()} ${isCompositeType(below) ? selectionOf(below, depth + 1) : ''}`;
      }
      const on = isAbstractType(type) ? pick(schema.getPossibleTypes(type), random) : type;
      const body = `on ${on.name} ${selectionOf(on, depth + 1)}`;
      if (random(2) === 0) return `... ${body}`;
      const name = `F${fragments.push(`fragment F${fragments.length + 1} ${body}`)}`;
      return `...${name} ${condition()} ...${name}`;
    });
    return `{ __typename ${parts.join(' ')} }`;
  };
  return `query ($on: Boolean!, $first: Int!) ${selectionOf(schema.getQueryType()!, 0)} ${fragments.join(' ')}`;
}

async function both(query: string, options: Partial<World> = {}, variables = {}) {
  const document = parse(query);
  const operation = new Operation(schema, document, document.definitions[0] as OperationDefinitionNode);
  const task = scheduler.taskFor({ address: 'a', key: 'a' });
  const world: World = {
    task,
    seed: 0,
    hasPromises: false,
    hasFaults: false,
    listLength: 0,
    calls: [],
    ...options,
  };
  const plan = operation.planWith(variables);
  const { json } = await execute({
    operation,
    plan,
    variables,
    context: world,
    formatError: (error) => error.toJSON(),
  });
  const pieces = [...piecesOf(json)];
  // The values are the same without promises, with which graphql-js would leave rejections unhandled.
  const contextValue = { ...world, hasPromises: false, calls: [] };
  const wanted = await reference({ schema, document, variableValues: variables, contextValue });
  return { pieces, text: pieces.join(''), wanted: JSON.stringify(wanted), calls: world.calls };
}

it.each([
  { hasPromises: false, hasFaults: false },
  { hasPromises: true, hasFaults: false },
  { hasPromises: false, hasFaults: true },
  { hasPromises: true, hasFaults: true },
])('answers random documents as graphql-js does, with %j', async (options) => {
  let sameErrors = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const random = seededRandom(seed * 7919);
    const variables = { on: random(2) === 0, first: random(5) };
    const { text, wanted } = await both(randomQuery(random), { ...options, seed }, variables);
    const [answer, expected] = [JSON.parse(text), JSON.parse(wanted)];
    expect(JSON.stringify(answer.data)).toBe(JSON.stringify(expected.data));
    expect('errors' in answer).toBe('errors' in expected);
    // Which of several errors below one null is reported depends on the order in which they are met.
    for (const error of answer.errors ?? []) {
      const twin = expected.errors.find(({ path }: any) => path.join() === error.path.join());
      if (!twin) continue;
      expect(error).toEqual(twin);
      sameErrors++;
    }
  }
  expect(sameErrors > 20).toBe(options.hasFaults);
});

it('answers an introspection as graphql-js does, in pieces of a bounded length', async () => {
  const { pieces, text, wanted } = await both(getIntrospectionQuery());
  expect(text).toBe(wanted);
  expect(pieces.length).toBeGreaterThan(3);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(70_000);
});

it('runs mutations one after the other, each with all below it', async () => {
  const call = 'signOutEverywhere { ... on SignedIn { token } ... on Failure { message } }';
  const { calls } = await both(
    `mutation { ${[...'abcdefghij'].map((name) => `${name}: ${call}`).join(' ')} }`,
    { hasPromises: true },
  );
  const order = calls.map((place) => place[0]);
  expect(order.length).toBeGreaterThan(10);
  expect(order).toEqual(order.toSorted());
});

it('gives the thread back while it works, and stops once its caller has gone', async () => {
  const task = Object.assign(scheduler.taskFor({ address: 'a', key: 'a' }), { isCancellable: true });
  const calls: string[] = [];
  const document = parse('{ finishedHands { nodes { states { step } } } }');
  const operation = new Operation(schema, document, document.definitions[0] as OperationDefinitionNode);
  const context: World = { task, seed: 0, hasPromises: false, hasFaults: false, listLength: 1000, calls };
  const answer = execute({
    operation,
    plan: operation.planWith({}),
    variables: {},
    context,
    formatError: (error) => error,
  });
  while (calls.length < 100) await new Promise((resolve) => setImmediate(resolve));

  task.cancel();
  const before = calls.length;
  await answer;
  expect(calls).toHaveLength(before);
  expect(before).toBeLessThan(100_000);
});
