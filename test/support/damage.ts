// This file damages storage from outside, with the stock drivers and none of Gaigel's code.
import { createHash } from 'node:crypto';
import {
  closeSync,
  cpSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { Database } from '@gaigel/sqlite';
import { type Admin, Kafka, logLevel, Partitioners } from 'kafkajs';
import { MongoClient } from 'mongodb';
import { readTopic } from './releases/raw';
import { onCluster } from './deployment';
import { eventually } from './kafka';

type Env = Record<string, string>;
export type LogName = 'events' | 'ratings';
export type Part = LogName | 'store';
export const PARTS: Part[] = ['events', 'ratings', 'store'];

export const fileOf = (env: Env, part: Part) => join(env.GAIGEL_DATA_DIR!, `${part}.sqlite`);
const topicOf = (env: Env, part: Part) => `${env.GAIGEL_KAFKA_TOPIC_PREFIX}.${part}`;
const kafkaOf = (env: Env) =>
  new Kafka({ brokers: [env.GAIGEL_KAFKA_BROKERS!], connectionTimeout: 10_000, logLevel: logLevel.NOTHING });

/** Returns the name by which an error message must refer to the part. */
export function nameOf(env: Env, part: Part) {
  if (!onCluster) return fileOf(env, part);
  return part === 'store' ? `${env.GAIGEL_KAFKA_TOPIC_PREFIX}_private` : topicOf(env, part);
}

export async function withAdmin<Result>(env: Env, work: (admin: Admin) => Promise<Result>) {
  const admin = kafkaOf(env).admin();
  await admin.connect();
  return work(admin).finally(() => admin.disconnect());
}

export async function withDatabases<Result>(
  env: Env,
  work: (databases: ReturnType<MongoClient['db']>[]) => Promise<Result>,
) {
  const client = new MongoClient(env.GAIGEL_MONGO_URL!);
  return work([client.db(), client.db(`${client.db().databaseName}_private`)]).finally(() => client.close());
}

export async function remove(env: Env, part: Part) {
  if (!onCluster)
    for (const ending of ['', '-wal', '-shm']) rmSync(fileOf(env, part) + ending, { force: true });
  else if (part === 'store')
    await withDatabases(env, (all) => Promise.all(all.map((each) => each.dropDatabase())));
  else
    await withAdmin(env, async (admin) => {
      const isListed = async () => (await admin.listTopics()).includes(topicOf(env, part));
      if (await isListed()) await admin.deleteTopics({ topics: [topicOf(env, part)] });
      await eventually(async () => expect(await isListed()).toBe(false));
    });
}

/** Leaves a file of no bytes, a new topic of the same name, or collections without documents. */
export async function empty(env: Env, part: Part) {
  if (!onCluster) truncateSync(fileOf(env, part));
  else if (part !== 'store')
    await replaceTopic(env, part, { partitions: part === 'events' ? 3 : 1, messages: [] });
  else
    await withDatabases(env, async ([, database]) => {
      for (const collection of await database!.collections()) await collection.deleteMany();
    });
}

async function replaceTopic(
  env: Env,
  part: Part,
  { partitions, messages }: { partitions: number; messages: any[] },
) {
  await remove(env, part);
  const topic = topicOf(env, part);
  const configEntries = Object.entries({ 'retention.ms': '-1', 'flush.messages': '1' }).map(
    ([name, value]) => ({ name, value }),
  );
  await withAdmin(env, async (admin) => {
    await admin.createTopics({
      topics: [{ topic, numPartitions: partitions, configEntries }],
      waitForLeaders: false,
    });
    await eventually(() => admin.fetchTopicOffsets(topic));
  });
  if (messages.length === 0) return;
  const producer = kafkaOf(env).producer({ createPartitioner: Partitioners.DefaultPartitioner });
  await producer.connect();
  await producer.send({ topic, messages }).finally(() => producer.disconnect());
}

/**
 * Copies a part, and returns a function that puts the copy in the place of any storage's part. No process may be
 * using a file.
 */
export async function save(env: Env, part: Part): Promise<(target: Env) => Promise<void>> {
  if (!onCluster) {
    const copy = `${fileOf(env, part)}.${crypto.randomUUID()}.copy`;
    new Database(fileOf(env, part)).exec('PRAGMA wal_checkpoint(TRUNCATE)').close();
    cpSync(fileOf(env, part), copy);
    return (target) => remove(target, part).then(() => cpSync(copy, fileOf(target, part)));
  }
  if (part !== 'store') {
    const topic = await readTopic(env, part);
    return (target) => replaceTopic(target, part, topic);
  }
  const dumps = await dump(env);
  return async (target) => {
    await remove(target, part);
    await withDatabases(target, async (databases) => {
      for (const { index, name, documents } of dumps)
        if (documents.length > 0) await databases[index]!.collection(name).insertMany(documents);
    });
  };
}

function dump(env: Env) {
  return withDatabases(env, async (databases) => {
    const dumps = [];
    for (const [index, database] of databases.entries()) {
      for (const { name } of await database
        .listCollections({ type: 'collection', name: { $not: /^system\./ } })
        .toArray())
        dumps.push({ index, name, documents: await database.collection(name).find().toArray() });
    }
    return dumps.toSorted((one, other) =>
      `${one.index}${one.name}`.localeCompare(`${other.index}${other.name}`),
    );
  });
}

/** Returns a value that differs once anything has been created or written. */
export async function fingerprint(env: Env) {
  if (!onCluster) {
    const files = readdirSync(env.GAIGEL_DATA_DIR!).filter((name) => name.endsWith('.sqlite'));
    return files.map((name) => [
      name,
      createHash('sha1')
        .update(readFileSync(join(env.GAIGEL_DATA_DIR!, name)))
        .digest('hex'),
    ]);
  }
  const topics = await withAdmin(env, async (admin) => {
    const names = (await admin.listTopics()).filter((name) =>
      name.startsWith(`${env.GAIGEL_KAFKA_TOPIC_PREFIX}.`),
    );
    const ends = [];
    for (const name of names.sort())
      ends.push([
        name,
        (await admin.fetchTopicOffsets(name)).map(({ partition, high }) => `${partition}:${high}`).sort(),
      ]);
    return ends;
  });
  return [topics, await dump(env)];
}

/** Overwrites part of a file: by default its third quarter, which a start from a snapshot has no need to read. */
export function overwrite(file: string, fill: number, { at, length }: { at?: number; length?: number } = {}) {
  const quarter = Math.ceil(statSync(file).size / 4 / 4096) * 4096;
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(length ?? quarter, fill), 0, undefined, at ?? 2 * quarter);
  closeSync(descriptor);
}
