import { setTimeout as sleep } from 'node:timers/promises';
import { type EventLog, type KafkaLogOptions, openKafkaLog } from '@gaigel/event-log';
import { type Admin, Kafka, logLevel } from 'kafkajs';
import { type Deployment, freshDeployment } from './deployment';

/** Gives each test of the file its own topic on the cluster, and closes the logs that it opens. */
export function topicPerTest() {
  const broker = process.env.GAIGEL_KAFKA_BROKERS!;
  const kafka = new Kafka({ brokers: [broker], connectionTimeout: 10_000, logLevel: logLevel.NOTHING });
  const logs: EventLog[] = [];
  let deployment: Deployment;
  let admin: Admin;

  beforeEach(() => {
    deployment = freshDeployment();
    admin = kafka.admin();
  });
  afterEach(async () => {
    await Promise.all(logs.splice(0).map((log) => log.close()));
    await admin.disconnect();
    await deployment.cleanUp();
  });

  const topicPrefix = () => deployment.env.GAIGEL_KAFKA_TOPIC_PREFIX!;
  return {
    broker,
    kafka,
    admin: () => admin.connect().then(() => admin),
    topic: () => `${topicPrefix()}.events`,
    async open(options: Partial<KafkaLogOptions> = {}) {
      const log = await openKafkaLog({
        brokers: [broker],
        topicPrefix: topicPrefix(),
        partitions: 2,
        ...options,
      });
      logs.push(log);
      return log;
    },
  };
}

/** Repeats the check until it passes: brokers learn of a change a moment after it is confirmed. */
export async function eventually<Result>(check: () => Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + 90_000; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
