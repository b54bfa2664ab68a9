import { randomInt } from 'node:crypto';
import { logProgress } from '../command';
import type { Table } from '../contender';
import { playAtRate, playFlatOut, usageOfLiving } from '../costs';
import { seatGuests } from '../gaigel/contender';
import { SUBSCRIPTIONS } from '../gaigel/documents';
import { freshSite } from '../gaigel/site';
import type { Storage } from '../results';
import type { Scope } from '../scope';
import { percentile } from '../statistics';
import { SEATS } from '../witnesses';

const [FEW, MANY] = [1000, 10_000];
const SECONDS_PER_MOVE = 3;
const WARM_UP_SECONDS = 6;
/** The measurement is long enough to include a snapshot and a ping of every socket. */
const SECONDS = 30;
const MOVES_IN_A_HAND = 32;
const SCATTERED_AT_ONCE = 250;

/** Moves the tables apart in their hands. Otherwise all would end their tricks together, and none its hand. */
export async function scatter(tables: Table[]) {
  const waiting = [...tables];
  async function work() {
    for (let table = waiting.pop(); table; table = waiting.pop()) {
      for (let moves = randomInt(MOVES_IN_A_HAND); moves > 0; moves--) {
        await table.move();
        await table.prepare?.();
      }
    }
  }
  await Promise.all(Array.from({ length: SCATTERED_AT_ONCE }, work));
}

/** Measures one server, first with few seats and then with many, all at a human pace. */
export async function measureSeats(scope: Scope, storage: Storage) {
  const server = await freshSite(scope, storage).serve();
  const hall = await seatGuests(scope, server, FEW / SEATS, SUBSCRIPTIONS.lean);
  async function measure() {
    const seats = SEATS * hall.tables.length;
    await hall.catchUp!();
    logProgress(`${seats} seats play`);
    const played = await playAtRate(hall, hall.tables.length / SECONDS_PER_MOVE, SECONDS);
    const { megabytes, peakMegabytes } = usageOfLiving(server.pid);
    const [p50Ms, p99Ms] = [percentile(played.latenciesMs, 50), percentile(played.latenciesMs, 99)];
    return { seats, p50Ms, p99Ms, megabytes, peakMegabytes, serverCpuUs: played.serverCpuUs };
  }

  await playFlatOut(hall, WARM_UP_SECONDS);
  await scatter(hall.tables);
  const few = await measure();
  const { tables } = await seatGuests(scope, server, (MANY - FEW) / SEATS, SUBSCRIPTIONS.lean);
  await scatter(tables);
  hall.tables.push(...tables);
  const many = await measure();
  return { secondsPerMove: SECONDS_PER_MOVE, few, many, p99Ratio: many.p99Ms / few.p99Ms };
}
