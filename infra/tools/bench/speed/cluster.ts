import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { startKafka } from '../../../services/kafka';
import { startMongo } from '../../../services/mongo';
import { logProgress } from './command';
import type { Scope } from './scope';

export interface Cluster {
  kafka: number;
  mongo: number;
}

const LISTENING = '0A';

function socketsListeningOn(port: number) {
  return ['tcp', 'tcp6']
    .flatMap((table) => readOr('', () => readFileSync(`/proc/net/${table}`, 'utf8')).split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => state === LISTENING && parseInt(local!.split(':')[1]!, 16) === port)
    .map((columns) => `socket:[${columns[9]}]`);
}

/** Processes and their files come and go while /proc is read. */
function readOr<Value>(fallback: Value, read: () => Value) {
  try {
    return read();
  } catch {
    return fallback;
  }
}

function pidServing(address: string, program: string): number {
  const port = /^(?:mongodb:\/\/)?(?:127\.0\.0\.1|localhost):(\d+)(?:$|\/)/.exec(address)?.[1];
  const sockets = port ? socketsListeningOn(Number(port)) : [];
  const pid = readdirSync('/proc')
    .filter((pid) => readOr('', () => readFileSync(`/proc/${pid}/comm`, 'utf8')).trim() === program)
    .find((pid) =>
      readOr([], () => readdirSync(`/proc/${pid}/fd`)).some((fd) =>
        sockets.includes(readOr('', () => readlinkSync(`/proc/${pid}/fd/${fd}`))),
      ),
    );
  if (pid) return Number(pid);
  throw new Error(
    'GAIGEL_KAFKA_BROKERS and GAIGEL_MONGO_URL must name one broker and one MongoDB that you run on 127.0.0.1. ' +
      'Unset both, and the benchmark starts its own.',
  );
}

async function startOwn(scope: Scope): Promise<Cluster> {
  logProgress('Starting Kafka and MongoDB');
  const folder = scope.folder();
  const stopping = new AbortController();
  const starts = [
    startKafka({ folder: join(folder, 'kafka'), abort: stopping.signal }),
    startMongo({ folder: join(folder, 'mongo'), abort: stopping.signal }),
  ] as const;
  scope.defer(async () => {
    stopping.abort();
    await Promise.allSettled([
      starts[0].then(({ programs }) => programs[0]!.stop('SIGKILL')),
      starts[1].then(({ program }) => program.stop('SIGKILL')),
    ]);
  });
  const [kafka, mongo] = await Promise.all(starts);
  // `freshDeployment` looks for the addresses in the environment.
  process.env.GAIGEL_KAFKA_BROKERS = kafka.addresses.join();
  process.env.GAIGEL_MONGO_URL = mongo.url;
  return { kafka: kafka.programs[0]!.pid, mongo: mongo.program.pid };
}

/** Returns the process ids of the Kafka and MongoDB that the environment names, or else of new ones. */
export async function findOrStartCluster(scope: Scope): Promise<Cluster> {
  const { GAIGEL_KAFKA_BROKERS: brokers = '', GAIGEL_MONGO_URL: mongoUrl = '' } = process.env;
  if (!brokers && !mongoUrl) return startOwn(scope);
  return { kafka: pidServing(brokers, 'java'), mongo: pidServing(mongoUrl, 'mongod') };
}
