import { median } from '../bench/usage';
import type { Struck } from './faults';
import type { Sent } from './history';

/**
 * Returns the stalls in seconds, by kind of fault. A fault's stall is the longest wait of any table's players,
 * from one acknowledged move to the next, that falls in part between the fault and its part's return. It
 * includes any fault that overlaps.
 */
export function stallsOf(struck: Struck[], sent: Sent[], crews: string[][]) {
  const waits = crews.flatMap((playerIds) => {
    const times = sent.flatMap(({ playerId, acknowledgedAt }) =>
      playerIds.includes(playerId) ? (acknowledgedAt ?? []) : [],
    );
    return times
      .sort((one, other) => one - other)
      .slice(1)
      .map((until, index) => ({ from: times[index]!, until }));
  });
  const stallOf = (fault: Struck) =>
    waits.reduce(
      (longest, { from, until }) =>
        from < fault.until && until > fault.from ? Math.max(longest, until - from) : longest,
      0,
    );
  const inSeconds = (ms: number) => Math.round(ms / 100) / 10;
  return Object.fromEntries(
    [...new Set(struck.map(({ kind }) => kind))].sort().map((kind) => {
      const stalls = struck.filter((fault) => fault.kind === kind).map(stallOf);
      return [
        kind,
        { count: stalls.length, median: inSeconds(median(stalls)), longest: inSeconds(Math.max(...stalls)) },
      ];
    }),
  );
}
