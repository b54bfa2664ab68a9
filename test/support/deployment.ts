import { randomBytes } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** `npm run test:cluster` sets this flag, together with the addresses of the services that it started. */
export const onCluster: boolean = process.env.GAIGEL_TEST_CLUSTER === 'true';

/** `npm run test:long` sets this flag, for what would not fit into CI. */
export const isLongRun: boolean = process.env.GAIGEL_TEST_LONG === 'true';

/** Chooses the size of a test: `long` in the long run, `full` on Kafka and MongoDB, and `sample` on SQLite. */
export function sized<Size>({
  full,
  long = full,
  sample = full,
}: {
  long?: Size;
  full: Size;
  sample?: Size;
}): Size {
  if (!onCluster) return sample;
  return isLongRun ? long : full;
}

/** A few partitions are enough for a test, and each costs time at every start and every fresh read. */
export const PARTITIONS = 3;

export interface Deployment {
  /** Spread this over `process.env`. It blanks the settings that would point a test at other storage. */
  env: Record<string, string>;
  cleanUp(): Promise<void>;
}

/** Creates empty storage that no other test shares. */
export function freshDeployment(isOnCluster = onCluster): Deployment {
  const dataDir = mkdtempSync(join(tmpdir(), 'gaigel-test-'));
  const inherited = Object.keys(process.env).filter((name) => /^GAIGEL_(KAFKA|MONGO)_/.test(name));
  const cluster = isOnCluster ? freshNamesOnCluster() : undefined;
  return {
    env: {
      ...Object.fromEntries(inherited.map((name) => [name, ''])),
      GAIGEL_DATA_DIR: dataDir,
      ...cluster?.env,
    },
    async cleanUp() {
      await cluster?.cleanUp();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

function freshNamesOnCluster(): Deployment {
  const { GAIGEL_KAFKA_BROKERS: brokers, GAIGEL_MONGO_URL: mongoServer } = process.env;
  if (!brokers || !mongoServer) throw new Error('No cluster is running: use `npm run test:cluster`.');
  const name = `test-${randomBytes(6).toString('hex')}`;
  const mongoUrl = new URL(mongoServer);
  mongoUrl.pathname = name;
  return {
    env: {
      GAIGEL_KAFKA_BROKERS: brokers,
      GAIGEL_KAFKA_TOPIC_PREFIX: name,
      GAIGEL_KAFKA_PARTITIONS: String(PARTITIONS),
      GAIGEL_MONGO_URL: mongoUrl.href,
    },
    async cleanUp() {
      await Promise.all([deleteTopics(brokers, name), dropDatabases(mongoServer, name)]);
    },
  };
}

async function deleteTopics(brokers: string, prefix: string): Promise<void> {
  // The drivers are loaded only here, since a suite on SQLite would take half a second over each.
  const { Kafka, logLevel } = await import('kafkajs');
  const admin = new Kafka({
    brokers: brokers.split(','),
    connectionTimeout: 10_000,
    logLevel: logLevel.NOTHING,
  }).admin();
  await admin.connect();
  try {
    const topics = (await admin.listTopics()).filter((topic) => topic.startsWith(`${prefix}.`));
    if (topics.length > 0) await admin.deleteTopics({ topics, timeout: 30_000 });
  } finally {
    await admin.disconnect();
  }
}

async function dropDatabases(url: string, name: string): Promise<void> {
  const { MongoClient } = await import('mongodb');
  const client = new MongoClient(url);
  try {
    // A killed server's open transaction would hold up the drop for over a minute.
    const admin = client.db('admin');
    const sessions = await admin
      .aggregate([
        { $currentOp: { idleSessions: true } },
        { $match: { appName: `gaigel/${name}`, lsid: { $exists: true } } },
      ])
      .toArray();
    if (sessions.length > 0) await admin.command({ killSessions: sessions.map(({ lsid }) => lsid) });
    await client.db(name).dropDatabase();
    await client.db(`${name}_private`).dropDatabase();
  } finally {
    await client.close();
  }
}
