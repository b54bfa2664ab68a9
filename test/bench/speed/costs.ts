import { usageOf } from '../usage';
import type { Contender } from './contender';
import type { Played } from './load';

export function usageOfLiving(pid: number) {
  const usage = usageOf(pid);
  if (!usage) throw new Error(`Process ${pid} has ended.`);
  return usage;
}

function readMeters({ pids, tables }: Contender) {
  const cpuUs = (pid?: number) => (pid === undefined ? NaN : 1e6 * usageOfLiving(pid).cpuSeconds);
  return {
    serverCpuUs: cpuUs(pids.server),
    kafkaCpuUs: cpuUs(pids.kafka),
    mongoCpuUs: cpuUs(pids.mongo),
    generatorCpuUs: cpuUs(process.pid),
    bytes: tables.reduce((sum, table) => sum + table.bytesRead(), 0),
  };
}

/** Per move. What does not apply is NaN. */
export type Costs = ReturnType<typeof readMeters>;

/** The meters run on until the server has caught up, so work that it put off counts too. */
export async function metered<Result extends Played>(contender: Contender, play: () => Promise<Result>) {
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
