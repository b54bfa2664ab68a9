import { setTimeout as sleep } from 'node:timers/promises';
import { Caller } from '../../../../../test/support/api';
import type { Sized } from '../command';
import { playFlatOut, usageOfLiving } from '../costs';
import { seatGuests } from '../gaigel/contender';
import { freshSite } from '../gaigel/site';
import { INSPECT, liveHeapBytes } from '../inspector';
import type { Scope } from '../scope';

const TABLES = 100;
const WARM_UP_SECONDS = 10;
const SECONDS = 15;
/** A node holds each record until its next snapshot, which is due within this time. */
const SNAPSHOT_SECONDS = 33;

/** Measures a second node, with no players and no projector, beside one that plays flat out. */
export async function measureFollower(scope: Scope, sized: Sized) {
  const site = freshSite(scope, 'kafka');
  const hall = await seatGuests(scope, await site.serve(), sized(TABLES));
  // V8 would drop unused bytecode between the two readings of the heap, which would hide the moves' growth.
  const follower = await site.serve({ GAIGEL_PROJECTOR: 'false' }, [INSPECT, '--no-flush-bytecode']);
  const cpuUs = () => 1e6 * usageOfLiving(follower.pid).cpuSeconds;

  async function playAndFollow(seconds: number) {
    const before = cpuUs();
    const { moves } = await playFlatOut(hall, seconds);
    // A node reads to the end of a table's partition before it shows the table.
    const views = hall.tables.map(({ id }, index) => `table${index}: table(id: "${id}") { cursor }`);
    await new Caller(follower.url).query(`{ ${views.join(' ')} }`);
    const usedUs = cpuUs() - before;
    await sleep(1000 * sized(SNAPSHOT_SECONDS));
    return { moves, cpuUs: usedUs, heapBytes: await liveHeapBytes(follower) };
  }

  const warm = await playAndFollow(sized(WARM_UP_SECONDS));
  const { moves, ...used } = await playAndFollow(sized(SECONDS));
  // No table is forgotten so soon after it closed, so the heap holds every one of these moves.
  return { cpuUsPerMove: used.cpuUs / moves, heapBytesPerMove: (used.heapBytes - warm.heapBytes) / moves };
}
