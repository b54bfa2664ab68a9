import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { parseHandRecord } from '@gaigel/rules';
import { Kafka, logLevel } from 'kafkajs';
import { MongoClient } from 'mongodb';
import { openRatedRig, ratedMatch, type RatedRig } from '../../support/read-models/rated-rig';
import { ScriptedTable } from '../../support/read-models/scripted-table';
import { spawnGaigel } from '../../support/gaigel';
import { schemaFaults } from '../../support/json-schemas';
import { until } from '../../support/until';

// The tests build on one another.

const manual = readFileSync('docs/analysts/analytics.md', 'utf8');
const example = (language: string) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(manual)![1]!;

const open = new ScriptedTable('open', ['anna', null, 'bert', null]).play(3).deal().move().close();
const duel = new ScriptedTable('duel', ['anna', 'carl']).play(2);
const secret = new ScriptedTable('secret', ['anna', 'dora'], { visibility: 'private' }).play(1).close();
const KEYS = [
  ...[...open.hands, ...duel.hands].map(({ id }) => `hand:${id}`),
  'match:open-match',
  'match:rated-match',
];
let rig: RatedRig;

async function published(): Promise<any[]> {
  const { GAIGEL_KAFKA_BROKERS: broker, GAIGEL_KAFKA_TOPIC_PREFIX: prefix } = rig.env;
  const topic = `${prefix}.results`;
  const kafka = new Kafka({ brokers: [broker!], connectionTimeout: 10_000, logLevel: logLevel.NOTHING });
  const [admin, consumer] = [kafka.admin(), kafka.consumer({ groupId: randomUUID(), maxWaitTimeInMs: 100 })];
  const records: any[] = [];
  try {
    await Promise.all([admin.connect(), consumer.connect()]);
    const count = (await admin.fetchTopicOffsets(topic)).reduce((sum, { high }) => sum + Number(high), 0);
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      eachMessage: async ({ message }) =>
        void records.push({ key: String(message.key), value: JSON.parse(String(message.value)) }),
    });
    await until(() => records.length >= count);
    return records;
  } finally {
    await Promise.all([admin.disconnect(), consumer.disconnect()]);
  }
}

beforeAll(async () => {
  rig = await openRatedRig();
  await rig.appendTables(open, duel, secret, ratedMatch('rated', ['bert', 'carl'], [0, 1]));
  await Promise.all([rig.startProjector(), rig.startWorkers()]);
  await Promise.all([rig.caughtUp(), rig.rated()]);
});
afterAll(() => rig.close());

it('publishes the finished public hands and matches, as their schema says', async () => {
  const records = await published();
  expect(new Set(records.map(({ key }) => key))).toEqual(new Set(KEYS));
  expect(JSON.stringify(records)).not.toContain(open.seedOf(4));
  expect(
    schemaFaults(
      'results',
      records.map(({ value }) => value),
    ),
  ).toEqual([]);
  const { value: hand } = records.find(({ key }) => key === 'hand:duel-hand-1');
  expect(hand).toMatchObject({
    format: 1,
    points: duel.hands[0]!.end.points,
    occupants: [{ playerId: 'anna' }, { playerId: 'carl' }],
  });
  expect(parseHandRecord(hand.record)).toMatchObject({ ok: true });
});

it('announces an erasure, and republishes with an anonymous seat', async () => {
  await rig.erase('anna');
  await rig.rated();
  const { code, stdout } = await spawnGaigel(['republish'], rig.env).exited;
  expect({ code, stdout }).toEqual({
    code: 0,
    stdout: `Wrote ${KEYS.length + 1} records to the results topic.\n`,
  });

  const { 'erasure:anna': erasure, ...latest } = Object.fromEntries(
    (await published()).map(({ key, value }) => [key, value]),
  );
  expect(erasure).toEqual({ format: 1, kind: 'erasure', id: 'anna' });
  expect(schemaFaults('results', [erasure, ...Object.values(latest)])).toEqual([]);
  expect(Object.keys(latest).sort()).toEqual(KEYS.toSorted());
  expect(JSON.stringify(latest)).not.toContain('anna');
  expect(latest['hand:duel-hand-1'].occupants[0]).toEqual({
    kind: 'anonymous',
    playerId: null,
    isBot: false,
  });
});

it("runs the manual's consumer", async () => {
  const child = spawn(process.execPath, ['--input-type=module', '-e', example('js')], {
    env: { ...process.env, ...rig.env },
  });
  const exited = once(child, 'exit');
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  const lines = () => output.match(/^Match .*(?=\n)/gm) ?? [];
  try {
    await until(() => lines().length >= 2 || child.exitCode !== null);
  } finally {
    child.kill();
    await exited;
  }
  expect(lines().toSorted()).toEqual([
    'Match open-match was aborted after 3 hands',
    'Match rated-match was conceded after 0 hands',
  ]);
});

it("publishes nothing in a rebuild, and runs the manual's aggregation on the new generation", async () => {
  const before = (await published()).length;
  expect(await spawnGaigel(['rebuild'], rig.env).exited).toMatchObject({ code: 0 });
  expect(await published()).toHaveLength(before);

  const mongo = new MongoClient(rig.env.GAIGEL_MONGO_URL!);
  const rows = await mongo
    .db()
    .collection('hands')
    .aggregate(JSON.parse(example('json')))
    .toArray()
    .finally(() => mongo.close());
  const share = ({ hands }: ScriptedTable) => hands.filter(({ end }) => end.gigackel).length / hands.length;
  expect(rows).toEqual([
    { _id: 2, hands: 2, gigackelShare: share(duel) },
    { _id: 4, hands: 3, gigackelShare: share(open) },
  ]);
});
