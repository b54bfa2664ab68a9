// Runs Kafka and MongoDB on loopback, without Docker.
//
//   main.js [--throwaway | --for-tests] [COMMAND ...]
//
// With a command, they run for as long as it does, and it finds their addresses in its environment.
// With --throwaway they get free ports and data that is deleted at the end.
// With --for-tests they are also set to use little processor time, which would falsify a benchmark.
import { once } from 'node:events';
import { join } from 'node:path';
import { lastingFolder, throwawayFolder } from './data-folder.js';
import { FRUGAL_JAVA, frugalProperties, startKafka } from './kafka.js';
import { startMongo } from './mongo.js';
import { Program } from './program.js';

const DEFAULT_PORTS = { kafka: 9092, mongo: 27017 };
const INTERRUPTED = 130;

const forTests = process.argv[2] === '--for-tests';
const throwaway = forTests || process.argv[2] === '--throwaway';
const command = process.argv.slice(throwaway ? 3 : 2);
// Java reads these options from the environment, so they also reach the brokers that a suite starts itself.
if (forTests) process.env.JDK_JAVA_OPTIONS = FRUGAL_JAVA.join(' ');

function signalToStop() {
  const controller = new AbortController();
  const stop = () => controller.abort();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  if (process.env.npm_lifecycle_event) {
    // npm passes signals on, but not the one that kills it.
    const npm = process.ppid;
    setInterval(() => process.ppid === npm || stop(), 500).unref();
  }
  return controller.signal;
}

/** Starts both at once. Either both come up, or neither is left running. */
async function startServices(folder, stopRequested) {
  const starting = new AbortController();
  const giveUp = (reason) => starting.abort(reason);
  stopRequested.addEventListener('abort', giveUp);
  const ports = throwaway ? {} : DEFAULT_PORTS;
  const optionsFor = (name) => ({ folder: join(folder, name), port: ports[name], abort: starting.signal });
  const [kafka, mongo] = await Promise.all([
    startKafka({ ...optionsFor('kafka'), configure: forTests ? frugalProperties : undefined }).catch(giveUp),
    startMongo({ ...optionsFor('mongo'), frugal: forTests }).catch(giveUp),
  ]);
  stopRequested.removeEventListener('abort', giveUp);

  const programs = [...(kafka?.programs ?? []), ...(mongo ? [mongo.program] : [])];
  const stop = () => Promise.all(programs.map((program) => program.stop()));
  if (starting.signal.aborted) {
    await stop();
    throw starting.signal.reason;
  }
  const settings = { GAIGEL_KAFKA_BROKERS: kafka.addresses.join(), GAIGEL_MONGO_URL: mongo.url };
  return { programs, settings, stop };
}

/** The local broker speaks plain text, whatever the shell has set for another one. */
function environmentFor(settings) {
  const security = Object.keys(process.env).filter((name) => /^GAIGEL_KAFKA_(TLS|SASL)/.test(name));
  return { ...Object.fromEntries(security.map((name) => [name, ''])), ...settings };
}

async function run(folder, stopRequested) {
  console.error(`Starting Kafka and MongoDB, with data and logs in ${folder}`);
  const { programs, settings, stop } = await startServices(folder, stopRequested);
  let dependent;
  try {
    for (const [name, value] of Object.entries(settings)) console.log(`${name}=${value}`);
    if (command.length > 0) dependent = new Program(command[0], command, { env: environmentFor(settings) });
    await Promise.race([
      once(stopRequested, 'abort'),
      ...(dependent ? [dependent.ended] : []),
      ...programs.map(async (program) => Promise.reject(await program.failure('stopped unexpectedly'))),
    ]);
  } finally {
    await dependent?.stop();
    await stop();
  }
  const ending = (await dependent?.ended) ?? 0;
  return typeof ending === 'number' ? ending : INTERRUPTED;
}

const stopRequested = signalToStop();
// A reader such as `head` may leave once it has the settings.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

let folder;
try {
  folder = throwaway ? throwawayFolder() : lastingFolder(process.env.GAIGEL_DATA_DIR || 'data');
  process.exitCode = await run(folder.path, stopRequested);
} catch (error) {
  if (!stopRequested.aborted) console.error(error.message);
  process.exitCode = stopRequested.aborted ? INTERRUPTED : 1;
} finally {
  folder?.release();
}
process.exit();
