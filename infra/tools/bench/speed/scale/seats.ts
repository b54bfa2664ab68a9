import { randomInt } from 'node:crypto';
import { logProgress, type Sized } from '../command';
import { eachAtOnce, type Table } from '../contender';
import { playAtRate, usageOfLiving } from '../costs';
import { seatGuests } from '../gaigel/contender';
import { freshSite } from '../gaigel/site';
import type { Storage } from '../results';
import type { Scope } from '../scope';
import { percentile } from '../statistics';
import { SEATS } from '../witnesses';

const [FEW, MANY] = [1000, 10_000];
const SECONDS_PER_MOVE = 3;
/** The measurement is long enough to include a snapshot and a ping of every socket. */
const SECONDS = 30;
const MOVES_IN_A_HAND = 32;
/** With the tables' scatter, this is half of these players' average match of 460 moves. */
const MOVES_TO_THE_MIDDLE = 215;
const SCATTERED_AT_ONCE = 250;

/** Moves the tables apart in their hands. Otherwise all would end their tricks together, and none its hand. */
export function scatter(tables: Table[], leastMoves = 0) {
  return eachAtOnce(tables, SCATTERED_AT_ONCE, async (table) => {
    for (let moves = leastMoves + randomInt(MOVES_IN_A_HAND); moves > 0; moves--) {
      await table.move();
      await table.prepare?.();
    }
  });
}

/** Measures one server, first with few seats and then with many, all at a human pace in the middle of their matches. */
export async function measureSeats(scope: Scope, storage: Storage, sized: Sized) {
  const [fewTables, manyTables] = [sized(FEW / SEATS), sized(MANY / SEATS)];
  const server = await freshSite(scope, storage).serve();
  const hall = await seatGuests(scope, server, fewTables);
  async function measure() {
    const seats = SEATS * hall.tables.length;
    await hall.catchUp!();
    logProgress(`${seats} seats play`);
    const played = await playAtRate(hall, hall.tables.length / SECONDS_PER_MOVE, sized(SECONDS));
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
