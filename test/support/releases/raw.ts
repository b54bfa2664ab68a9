// This file copies storage byte for byte, with the stock drivers and none of Gaigel's code.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Kafka, logLevel, Partitioners } from 'kafkajs';
import { BSON, MongoClient } from 'mongodb';
import { eventually } from '../kafka';
import { until } from '../until';
import { readPacked, writePacked } from './files';

type Env = Record<string, string>;

/** The results topic can be derived again, and presence expires. */
const KEPT_TOPICS = ['events', 'ratings'];
const DATABASE_ENDINGS = ['', '_private'];

export function saveSqlite(env: Env, folder: string) {
  mkdirSync(join(folder, 'data'));
  for (const name of readdirSync(env.GAIGEL_DATA_DIR!))
    writePacked(join(folder, 'data', `${name}.gz`), readFileSync(join(env.GAIGEL_DATA_DIR!, name)));
}

export function loadSqlite(env: Env, folder: string) {
  for (const name of readdirSync(join(folder, 'data')))
    writeFileSync(join(env.GAIGEL_DATA_DIR!, basename(name, '.gz')), readPacked(join(folder, 'data', name)));
}

const kafkaOf = (env: Env) =>
  new Kafka({ brokers: [env.GAIGEL_KAFKA_BROKERS!], connectionTimeout: 10_000, logLevel: logLevel.NOTHING });

export async function readTopic(env: Env, name: string) {
  const topic = `${env.GAIGEL_KAFKA_TOPIC_PREFIX}.${name}`;
  const admin = kafkaOf(env).admin();
  const consumer = kafkaOf(env).consumer({ groupId: crypto.randomUUID(), maxWaitTimeInMs: 100 });
  const messages: { partition: number; key: string; value: string; headers: Env }[] = [];
  try {
    const ends = await admin.fetchTopicOffsets(topic);
    const readUpTo = new Map(ends.map(({ partition, low }) => [partition, Number(low)]));
    await eventually(async () => {
      await consumer.subscribe({ topic, fromBeginning: true });
      await consumer.run({
        async eachMessage({ partition, message }) {
          readUpTo.set(partition, Number(message.offset) + 1);
          const headers = Object.entries(message.headers ?? {}).map(([key, value]) => [key, String(value)]);
          messages.push({
            partition,
            key: String(message.key),
            value: String(message.value),
            headers: Object.fromEntries(headers),
          });
        },
      });
    });
    await until(() => ends.every(({ partition, high }) => readUpTo.get(partition)! >= Number(high)));
    return { name, partitions: ends.length, messages };
  } finally {
    await Promise.all([admin.disconnect(), consumer.disconnect()]);
  }
}

export async function saveCluster(env: Env, folder: string) {
  const topics = await Promise.all(KEPT_TOPICS.map((name) => readTopic(env, name)));
  writePacked(join(folder, 'kafka.json.gz'), JSON.stringify(topics));

  const client = new MongoClient(env.GAIGEL_MONGO_URL!);
  const collections = [];
  for (const ending of DATABASE_ENDINGS) {
    for (const collection of await client.db(client.db().databaseName + ending).collections())
      collections.push({
        ending,
        name: collection.collectionName,
        documents: await collection.find().toArray(),
      });
  }
  await client.close();
  writePacked(join(folder, 'mongodb.json.gz'), BSON.EJSON.stringify(collections));
}

export async function loadCluster(env: Env, folder: string) {
  const admin = kafkaOf(env).admin();
  const producer = kafkaOf(env).producer({
    createPartitioner: Partitioners.DefaultPartitioner,
    allowAutoTopicCreation: false,
  });
  await producer.connect();
  for (const { name, partitions, messages } of JSON.parse(
    String(readPacked(join(folder, 'kafka.json.gz'))),
  )) {
    const topic = `${env.GAIGEL_KAFKA_TOPIC_PREFIX}.${name}`;
    const configEntries = Object.entries({ 'retention.ms': '-1', 'flush.messages': '1' }).map(
      ([name, value]) => ({ name, value }),
    );
    await admin.createTopics({
      topics: [{ topic, numPartitions: partitions, configEntries }],
      waitForLeaders: false,
    });
    await eventually(() => admin.fetchTopicOffsets(topic));
    await producer.send({ topic, messages });
  }
  await Promise.all([admin.disconnect(), producer.disconnect()]);

  const client = new MongoClient(env.GAIGEL_MONGO_URL!);
  for (const { ending, name, documents } of BSON.EJSON.parse(
    String(readPacked(join(folder, 'mongodb.json.gz'))),
  )) {
    if (documents.length > 0)
      await client
        .db(client.db().databaseName + ending)
        .collection(name)
        .insertMany(documents);
  }
  await client.close();
}
