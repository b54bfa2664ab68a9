import { randomInt } from 'node:crypto';
import { logProgress } from '../command';
import type { Table } from '../contender';
import { playAtRate, usageOfLiving } from '../costs';
import { seatGuests } from '../gaigel/contender';
import { freshSite } from '../gaigel/site';
import type { Storage } from '../results';
import type { Scope } from '../scope';
import { percentile } from '../statistics';
import { SEATS } from '../witnesses';

/** These seats are compared with a tenth as many. */
export const MANY_SEATS = 10_000;
const SECONDS_PER_MOVE = 3;
/** The measurement is long enough to include a snapshot and a ping of every socket. */
const SECONDS = 30;
const MOVES_IN_A_HAND = 32;
/** With the tables' scatter, this is half of an average match of these players. */
const MOVES_TO_THE_MIDDLE = 190;
const SCATTERED_AT_ONCE = 250;

/** Moves the tables apart in their hands. Otherwise all would end their tricks together, and none its hand. */
export async function scatter(tables: Table[], leastMoves = 0) {
  const waiting = [...tables];
  async function work() {
    for (let table = waiting.pop(); table; table = waiting.pop()) {
      for (let moves = leastMoves + randomInt(MOVES_IN_A_HAND); moves > 0; moves--) {
        await table.move();
        await table.prepare?.();
      }
    }
  }
  await Promise.all(Array.from({ length: SCATTERED_AT_ONCE }, work));
}

/** Measures one server, first with few seats and then with many, all at a human pace in the middle of their matches. */
export async function measureSeats(scope: Scope, storage: Storage, manySeats: number) {
  const [fewTables, manyTables] = [Math.ceil(manySeats / SEATS / 10), Math.ceil(manySeats / SEATS)];
  const server = await freshSite(scope, storage).serve();
  const hall = await seatGuests(scope, server, fewTables);
  async function measure() {
    const seats = SEATS * hall.tables.length;
    await hall.catchUp!();
    logProgress(`${seats} seats play`);
    const played = await playAtRate(hall, hall.tables.length / SECONDS_PER_MOVE, SECONDS);
    const { megabytes, peakMegabytes } = usageOfLiving(server.pid);
    const [p50Ms, p99Ms] = [percentile(played.latenciesMs, 50), percentile(played.latenciesMs, 99)];
    return { seats, p50Ms, p99Ms, megabytes, peakMegabytes, serverCpuUs: played.serverCpuUs };
  }

  await scatter(hall.tables, MOVES_TO_THE_MIDDLE);
  const few = await measure();
  const { tables } = await seatGuests(scope, server, manyTables - fewTables);
  logProgress('The further tables play to the middle of their matches');
  await scatter(tables, MOVES_TO_THE_MIDDLE);
  hall.tables.push(...tables);
  const many = await measure();
  return { secondsPerMove: SECONDS_PER_MOVE, few, many, p99Ratio: many.p99Ms / few.p99Ms };
}
