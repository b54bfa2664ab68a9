import { setImmediate as nextLoop } from 'node:timers/promises';
import { buildSchema, type OperationDefinitionNode, parse } from 'graphql';
import { OperationContext } from '../requests/operation-context';
import { Scheduler } from '../scheduling/scheduler';
import { execute } from './execute';
import { piecesOf } from './json';
import { Operation } from './operation';
import { MIN_SHARED_ITEMS } from './shared-lists';

const schema = buildSchema(`
  type Row { name(prefix: String): String, reader: String, broken: String }
  type Query { rows: [Row!]! }
  type Subscription { rows: [Row!]! }
`);
const PLAYERS = ['ann', 'bert', 'carl', 'dora'];

/** One list, and callers at an address each who ask for it with the same document. Names are slow to look up. */
function hall(text: string) {
  const scheduler = new Scheduler(null);
  const document = parse(text);
  const operation = new Operation(schema, document, document.definitions[0] as OperationDefinitionNode);
  const world = { name: 'Emil', lookUps: 0, onTheirWay: 0 };
  const rows = Array.from({ length: MIN_SHARED_ITEMS }, () => ({
    async name({ prefix = '' }) {
      world.lookUps++;
      do await nextLoop();
      while (world.onTheirWay > 0);
      return prefix + world.name;
    },
    reader: (_: unknown, { credentials }: any) => credentials.playerId,
    broken: () => new Error('No luck.'),
  }));
  const root = { rows: () => (world.onTheirWay--, rows) };
  function ask(playerId: string, { isPlay = false } = {}) {
    const task = scheduler.taskFor({ address: playerId, key: playerId });
    Object.assign(task, { isPlay, isCancellable: true });
    const context = new OperationContext('id', playerId, { playerId } as any, task, null as any);
    world.onTheirWay++;
    const variables = { prefix: playerId };
    const run = { operation, plan: operation.planWith(variables), variables, context };
    const answer = Promise.resolve(execute({ ...run, formatError: (error) => error.toJSON() }, root));
    return { task, answer: answer.then(({ json }) => JSON.parse([...piecesOf(json)].join(''))) };
  }
  return {
    world,
    ask,
    askAll: (options = {}) => Promise.all(PLAYERS.map((playerId) => ask(playerId, options).answer)),
    get writings() {
      return world.lookUps / rows.length;
    },
    async lookingUp() {
      while (world.lookUps === 0) await nextLoop();
    },
  };
}

const rowsOf = (row: object) => ({ data: { rows: Array(MIN_SHARED_ITEMS).fill(row) } });

it('writes a list once for all who need it at the same time, and anew for those who come later', async () => {
  const all = hall('subscription { rows { name } }');
  expect(await all.askAll()).toEqual(PLAYERS.map(() => rowsOf({ name: 'Emil' })));
  expect(all.writings).toBe(1);

  all.world.name = 'Fritz';
  expect(await all.ask('ann').answer).toEqual(rowsOf({ name: 'Fritz' }));
});

it('shares no list that depends on who asks', async () => {
  expect(await hall('subscription { rows { reader } }').askAll()).toEqual(
    PLAYERS.map((reader) => rowsOf({ reader })),
  );
});

it('shares no list that depends on a variable', async () => {
  const all = hall('subscription ($prefix: String) { rows { name(prefix: $prefix) } }');
  expect(await all.askAll()).toEqual(PLAYERS.map((prefix) => rowsOf({ name: `${prefix}Emil` })));
});

it('tells each subscriber the errors in the list', async () => {
  const answers = await hall('subscription { rows { broken } }').askAll();
  expect(answers.map(({ errors }) => errors?.length)).toEqual(PLAYERS.map(() => MIN_SHARED_ITEMS));
});

it.each([
  ['a query', '{ rows { name } }', false],
  ['play', 'subscription { rows { name } }', true],
])('lets %s wait for nobody', async (_, text, isPlay) => {
  const all = hall(text);
  await all.askAll({ isPlay });
  expect(all.writings).toBe(PLAYERS.length);
});

it('goes on for the others when the first to ask leaves', async () => {
  const all = hall('subscription { rows { name } }');
  const leaver = all.ask('emil');
  const answers = all.askAll();
  await all.lookingUp();
  leaver.task.cancel();
  expect(await answers).toEqual(PLAYERS.map(() => rowsOf({ name: 'Emil' })));
  expect(all.writings).toBe(1);
});

it('gives a whole list to one who comes after all others have left', async () => {
  const all = hall('subscription { rows { name } }');
  const leaver = all.ask('emil');
  await all.lookingUp();
  leaver.task.cancel();
  await nextLoop();
  expect(await all.ask('ann').answer).toEqual(rowsOf({ name: 'Emil' }));
});

it('does not wait for the turns of the first to ask', async () => {
  const all = hall('subscription { rows { name } }');
  const slow = all.ask('emil');
  const schedule = slow.task.schedule.bind(slow.task);
  // The first turn takes it as far as the list, and it never gets another.
  slow.task.schedule = () => undefined;
  await new Promise<void>((resolve) => schedule(resolve));
  expect(await all.askAll()).toEqual(PLAYERS.map(() => rowsOf({ name: 'Emil' })));
  expect(all.writings).toBe(1);
});
