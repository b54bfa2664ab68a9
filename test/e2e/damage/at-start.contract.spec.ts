import { readFileSync, statSync, truncateSync } from 'node:fs';
import { sharedRandom } from '@gaigel/accounts';
import { openLog, openRatingsSequence, openStore } from '@gaigel/deployment';
import { appendMarker } from '@gaigel/event-log';
import { beginRecovery, planRecovery } from '@gaigel/maintenance';
import { createLogger } from '@gaigel/runtime';
import { readSettings } from '@gaigel/settings';
import { LiveNode } from '@gaigel/streams';
import { UPCASTERS } from '@gaigel/upcasters';
import { BINDING_ID, writeBinding } from '../../../libs/services/maintenance/integrity/binding';
import {
  empty,
  fileOf,
  fingerprint,
  nameOf,
  overwrite,
  type Part,
  PARTS,
  remove,
  save,
  withAdmin,
  withDatabases,
} from '../../support/damage';
import { type Deployment, freshDeployment, onCluster } from '../../support/deployment';
import { passGuard } from '../../support/guard';
import { loadCluster, loadSqlite } from '../../support/releases/raw';

type Env = Record<string, string>;

// On Kafka each refusal waits for a second look, so the cases run side by side.
const { concurrent: test } = it;
const logger = createLogger({ logLevel: 'silent' });
const deployments: Deployment[] = [];
afterAll(() => Promise.all(deployments.map((deployment) => deployment.cleanUp())));

function fresh() {
  deployments.push(freshDeployment());
  return deployments.at(-1)!.env;
}

async function bound() {
  const env = fresh();
  await passGuard(env);
  return env;
}

async function ofFirstRelease() {
  const env = fresh();
  await (onCluster
    ? loadCluster(env, 'test/fixtures/releases/0.1.0/cluster')
    : loadSqlite(env, 'test/fixtures/releases/0.1.0/sqlite'));
  // This also folds the write-ahead logs into the files, as any reader would.
  if (!onCluster) await Promise.all(PARTS.map((part) => save(env, part)));
  return env;
}

/** Adds to the log, and leaves a snapshot of it in the store. */
async function runNode(env: Env) {
  const settings = readSettings(env);
  const [log, store] = await Promise.all([openLog(settings, logger), openStore(settings)]);
  const node = await LiveNode.start({ log, store, logger, upcasters: UPCASTERS, kinds: [] });
  await node.ready();
  await node.stop();
  await Promise.all([log.close(), store.close()]);
}

async function expectRefusal(env: Env, part: Part, words: RegExp) {
  const before = await fingerprint(env);
  const error = await passGuard(env).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'StorageDamagedError', finding: expect.stringMatching(words) });
  expect(PARTS.filter((each) => error.finding.includes(nameOf(env, each)))).toEqual([part]);
  expect(await fingerprint(env)).toEqual(before);
}

describe.each([
  ['bound storage', bound],
  ["0.1.0's storage", ofFirstRelease],
])('%s is refused, and left as it is,', (_, make) => {
  test.each(PARTS)('without its %s', async (part) => {
    const env = await make();
    await remove(env, part);
    await expectRefusal(env, part, /is missing/);
  });

  test.each(PARTS)('with its %s emptied', async (part) => {
    const env = await make();
    await empty(env, part);
    await expectRefusal(env, part, /has been emptied/);
  });

  test.each(PARTS)("with another installation's %s", async (part) => {
    const [env, other] = await Promise.all([make(), bound()]);
    await (
      await save(other, part)
    )(env);
    await expectRefusal(env, part, /another installation/);
  });
});

test('an older copy of the same log is refused', async () => {
  const env = await bound();
  const putBack = await save(env, 'events');
  await runNode(env);
  await putBack(env);
  await expectRefusal(env, 'events', /an older copy/);
});

test('an older copy of the same store passes', async () => {
  const env = await bound();
  const putBack = await save(env, 'store');
  await runNode(env);
  await putBack(env);
  await expect(passGuard(env)).resolves.toBeUndefined();
});

test("0.1.0's storage is bound once, and nothing is written after that", async () => {
  const env = await ofFirstRelease();
  const unbound = await fingerprint(env);
  await passGuard(env);
  const before = await fingerprint(env);
  await passGuard(env);
  expect(before).not.toEqual(unbound);
  expect(await fingerprint(env)).toEqual(before);
});

test('nodes that start at once on fresh storage arrive at one binding', async () => {
  const env = fresh();
  await Promise.all([1, 2, 3].map(() => passGuard(env)));
  await expect(passGuard(env)).resolves.toBeUndefined();
});

test('a recovery that was cut off starts no server, and can be run again', async () => {
  const env = await bound();
  await remove(env, 'ratings');
  await beginRecovery(readSettings(env), (await planRecovery(readSettings(env)))!);
  await (await openRatingsSequence(readSettings(env), logger)).close();
  await expectRefusal(env, 'ratings', /has not finished/);
  expect(await planRecovery(readSettings(env))).toMatchObject({ lost: ['ratings'], obstacle: null });
});

const FIRST_START: ((env: Env) => Promise<unknown>)[] = [
  (env) => openStore(readSettings(env)).then((store) => store.close()),
  (env) => writeBinding(readSettings(env), 'insert', { _id: BINDING_ID, state: 'creating' }),
  (env) => openLog(readSettings(env), logger).then((log) => log.close()),
  (env) => openRatingsSequence(readSettings(env), logger).then((log) => log.close()),
  (env) =>
    openStore(readSettings(env)).then(async (store) => {
      await store.prepare([{ name: 'keys', scope: 'private', indexes: [] }]);
      await sharedRandom(store, 'installation', 12).finally(() => store.close());
    }),
  (env) =>
    openLog(readSettings(env), logger).then((log) => appendMarker(log, 0, 'a').finally(() => log.close())),
  (env) =>
    openRatingsSequence(readSettings(env), logger).then((log) =>
      appendMarker(log, 0, 'b').finally(() => log.close()),
    ),
];

test.each([1, 2, 3, 5, 6, 7])(
  'a first start that was cut off after step %i is finished by the next',
  async (steps) => {
    const env = fresh();
    for (const step of FIRST_START.slice(0, steps)) await step(env);
    await passGuard(env);
    await expect(passGuard(env)).resolves.toBeUndefined();
  },
);

if (onCluster) {
  test('a topic whose first records were deleted is refused', async () => {
    const env = await bound();
    const topic = nameOf(env, 'events');
    await withAdmin(env, async (admin) => {
      await admin.fetchTopicOffsets(topic);
      await admin.deleteTopicRecords({ topic, partitions: [{ partition: 0, offset: '1' }] });
    });
    await expectRefusal(env, 'events', /has lost the first 1 records/);
  });

  test('the private database is missed, though the public one is there', async () => {
    const env = await bound();
    await withDatabases(env, ([, database]) => database!.dropDatabase());
    await expectRefusal(env, 'store', /is missing/);
  });

  test("another installation's public database is refused", async () => {
    const env = await bound();
    await withDatabases(env, ([database]) =>
      database!.collection('binding').updateOne({}, { $set: { events: 'other' } }),
    );
    await expect(passGuard(env)).rejects.toThrow(
      /The archive, the database \S+, belongs to another installation/,
    );
  });
} else {
  const DAMAGES: Record<string, (file: string) => void> = {
    'cut in half': (file) => truncateSync(file, statSync(file).size / 2),
    'overwritten with zeros': (file) => overwrite(file, 0),
    'overwritten with other bytes': (file) => overwrite(file, 0xa5),
    'without its header': (file) => overwrite(file, 0x41, { at: 0, length: 100 }),
  };
  test.each(PARTS.flatMap((part) => Object.keys(DAMAGES).map((damage) => [part, damage] as const)))(
    '%s.sqlite is refused when it is %s',
    async (part, damage) => {
      const env = await ofFirstRelease();
      DAMAGES[damage]!(fileOf(env, part));
      await expectRefusal(env, part, /is damaged/);
    },
  );

  test.each([
    ['events', '"type":"CardPlayed"'],
    ['store', '"passwordHash":'],
  ] as const)('%s.sqlite is refused when a few bytes inside a value are zeros', async (part, text) => {
    const env = await ofFirstRelease();
    overwrite(fileOf(env, part), 0, { at: readFileSync(fileOf(env, part)).indexOf(text), length: 8 });
    await expectRefusal(env, part, /has been overwritten/);
  });
}
