import { usageOf } from '../usage';
import type { Contender } from './contender';
import { closedLoop, fixedRate, type Played } from './load';

const TIMEOUT_SECONDS = 45;

export function usageOfLiving(pid: number) {
  const usage = usageOf(pid);
  if (!usage) throw new Error(`Process ${pid} has ended.`);
  return usage;
}

function readMeters({ pids, tables }: Contender) {
  const cpuUs = (pid?: number) => (pid === undefined ? NaN : 1e6 * usageOfLiving(pid).cpuSeconds);
  const { user, system } = process.cpuUsage();
  return {
    serverCpuUs: cpuUs(pids.server),
    kafkaCpuUs: cpuUs(pids.kafka),
    mongoCpuUs: cpuUs(pids.mongo),
    // `usageOf` would add the servers, which are this process's children.
    generatorCpuUs: user + system,
    bytes: tables.reduce((sum, table) => sum + table.bytesRead(), 0),
  };
}

/** All costs are per move. One that does not apply is NaN. */
type Costs = ReturnType<typeof readMeters>;

/** The meters run on until the server has caught up, so work that it put off counts too. */
async function metered<Result extends Played>(contender: Contender, play: () => Promise<Result>) {
  const before = readMeters(contender);
  const played = await play();
  const stopped = performance.now();
  await Promise.all(contender.tables.map((table) => table.settle()));
  await contender.catchUp?.();
  const archiveLagMs = contender.catchUp ? performance.now() - stopped : NaN;
  const costs = readMeters(contender);
  for (const meter of Object.keys(costs) as (keyof Costs)[])
    costs[meter] = (costs[meter] - before[meter]) / played.moves;
  return { ...played, ...costs, archiveLagMs };
}

/** Fails work that takes too long: boardgame.io drops some bad moves silently, and a projector may never catch up. */
function unlessStuck<Result>(seconds: number, work: Promise<Result>) {
  return new Promise<Result>((resolve, reject) => {
    const stuck = new Error(
      `${TIMEOUT_SECONDS} seconds after the last move was due, a table or the archive still waits.`,
    );
    const timer = setTimeout(() => reject(stuck), 1000 * (seconds + TIMEOUT_SECONDS));
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function playFlatOut(contender: Contender, seconds: number) {
  return unlessStuck(
    seconds,
    metered(contender, () => closedLoop(contender.tables, seconds)),
  );
}

export function playAtRate(contender: Contender, movesPerSecond: number, seconds: number) {
  return unlessStuck(
    seconds,
    metered(contender, () => fixedRate(contender.tables, movesPerSecond, seconds)),
  );
}
