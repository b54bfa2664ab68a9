import { readFileSync } from 'node:fs';
import { childrenOf } from '../../../test/support/processes';

const TICKS_PER_SECOND = 100;

export interface Usage {
  cpuSeconds: number;
  megabytes: number;
  peakMegabytes: number;
}

/**
 * Reads from Linux's /proc what a process and its children, such as a server's reader, have used. Returns null
 * once the process has gone.
 */
export function usageOf(pid: number): Usage | null {
  const sum = ownUsageOf(pid);
  if (sum === null) return null;
  for (const usage of childrenOf(pid).flatMap((child) => ownUsageOf(child) ?? []))
    for (const figure of Object.keys(usage) as (keyof Usage)[]) sum[figure] += usage[figure];
  return sum;
}

function ownUsageOf(pid: number): Usage | null {
  try {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11, 13);
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const [peak, resident] = /VmHWM:\s+(\d+) kB\s+VmRSS:\s+(\d+)/.exec(status)!.slice(1);
    return {
      cpuSeconds: (Number(user) + Number(system)) / TICKS_PER_SECOND,
      megabytes: Number(resident) / 1024,
      peakMegabytes: Number(peak) / 1024,
    };
  } catch {
    return null;
  }
}

/** Returns what the process has used by the time that the work is done, or that the process ends. */
export async function measure(pid: number, work: Promise<unknown>): Promise<Usage & { seconds: number }> {
  const started = performance.now();
  let usage = usageOf(pid)!;
  const sampling = setInterval(() => (usage = usageOf(pid) ?? usage), 100);
  await work.finally(() => clearInterval(sampling));
  return { seconds: (performance.now() - started) / 1000, ...usage };
}

export function median(values: number[]) {
  return values.toSorted((one, other) => one - other)[values.length >> 1]!;
}
