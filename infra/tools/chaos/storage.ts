import { join } from 'node:path';
import { Kafka, logLevel } from 'kafkajs';
import { MongoClient } from 'mongodb';
import { startKafka } from '../../services/kafka';
import { startMongo } from '../../services/mongo';
import { freePort } from '../../services/ports';
import { type FaultyProxy, openProxy } from './proxy';
import { Service } from './service';

export const TOPIC = 'gaigel.events';

/**
 * These timeouts are those of docker-compose.three-brokers.yml. Kafka's defaults take over nine seconds to give
 * up on a broker.
 */
const TIMEOUTS = { 'broker.heartbeat.interval.ms': 1000, 'broker.session.timeout.ms': 5000 };

export interface Storage {
  /** These are the addresses of the proxies, which are also those that the brokers advertise. */
  brokerAddresses: string[];
  brokers: Service[];
  brokerProxies: FaultyProxy[];
  mongo: Service;
  mongoUrl: string;
  /** Finds the broker that leads most partitions of the event topic. */
  leader(): Promise<Service>;
}

async function partitionsAt(brokers: string[]) {
  const admin = new Kafka({
    brokers,
    retry: { retries: 2, initialRetryTime: 50 },
    requestTimeout: 3000,
    logLevel: logLevel.NOTHING,
  }).admin();
  try {
    await admin.connect();
    return (await admin.fetchTopicMetadata({ topics: [TOPIC] })).topics[0]!.partitions;
  } finally {
    await admin.disconnect();
  }
}

async function isPrimary(url: string) {
  const client = new MongoClient(url, { serverSelectionTimeoutMS: 1000 });
  const hello = await client
    .db()
    .command({ hello: 1 })
    .finally(() => client.close());
  return hello.isWritablePrimary as boolean;
}

/**
 * Starts real brokers and a real MongoDB. The brokers reach each other directly, and everybody else reaches them
 * through a proxy.
 */
export async function startStorage(
  folder: string,
  size: number,
  later: (cleanUp: () => unknown) => void,
): Promise<Storage> {
  const ports: number[] = [];
  const ids = Array.from({ length: size }, (_, index) => index);
  const brokerProxies = await Promise.all(ids.map((index) => openProxy(() => ports[index])));
  later(() => brokerProxies.forEach((line) => line.close()));
  const peerPorts: number[] = [];
  while (peerPorts.length < size) peerPorts.push(await freePort());
  const brokerAddresses = brokerProxies.map(({ port }) => `127.0.0.1:${port}`);

  /** An interruption must also stop what is still starting, before its folder is removed. */
  function stoppable<Started>(start: (abort: AbortSignal) => Promise<Started>) {
    const stopping = new AbortController();
    const starting = start(stopping.signal);
    later(() => (stopping.abort(), starting.catch(() => undefined)));
    return starting;
  }

  const { url: mongoUrl, program } = await stoppable((abort) =>
    startMongo({ folder: join(folder, 'mongo'), abort }),
  );
  const mongo = new Service(program, () => isPrimary(mongoUrl));
  later(() => mongo.close());

  const { programs } = await stoppable((abort) =>
    startKafka({
      abort,
      folder: join(folder, 'kafka'),
      size,
      configure(given) {
        const index = Number(given['node.id']) - 1;
        const peers = `PEERS://127.0.0.1:${peerPorts[index]}`;
        ports[index] = Number(/:(\d+),/.exec(String(given.listeners))![1]);
        return {
          ...given,
          ...TIMEOUTS,
          listeners: `${given.listeners},${peers}`,
          'advertised.listeners': `PLAINTEXT://${brokerAddresses[index]},${peers}`,
          'listener.security.protocol.map': 'PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,PEERS:PLAINTEXT',
          'inter.broker.listener.name': 'PEERS',
        };
      },
    }),
  );
  const direct = () => ports.map((port) => `127.0.0.1:${port}`);
  const isInSync = async (index: number) =>
    (await partitionsAt([direct()[index]!])).every(({ isr }) => isr.includes(index + 1));
  const brokers = programs.map((each, index) => new Service(each, () => isInSync(index)));
  later(() => Promise.all(brokers.map((broker) => broker.close())));

  async function leader() {
    const leaders = (await partitionsAt(direct()).catch(() => [])).map((partition) => partition.leader - 1);
    const led = ids.map((index) => leaders.filter((each) => each === index).length);
    return brokers[led.indexOf(Math.max(...led))]!;
  }
  return { brokerAddresses, brokers, brokerProxies, mongo, mongoUrl, leader };
}
