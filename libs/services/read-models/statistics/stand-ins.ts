// A stored tally leaves out what stand-ins did, and keeps that beside each counter, as `robsByStandIns` does.
import { creditedToPlayer, type HandFacts, type SeatFacts, withStandInDeeds } from './facts';
import type { MetricName } from './metrics';
import { add, type Tally, tallyOf } from './tally';

const SUFFIX = 'ByStandIns';

export function storedTallyOf(
  hand: HandFacts,
  seats: SeatFacts[],
  subject: 'player' | 'server',
  names?: MetricName[],
): Tally {
  const tally = tallyOf(hand, subject === 'player' ? seats.map(creditedToPlayer) : seats, names);
  if (seats.some(({ wonByStandIn, standInDeeds }) => wonByStandIn ?? standInDeeds.length > 0)) {
    const all = tallyOf(hand, seats.map(withStandInDeeds), names);
    for (const counter in all) add(tally, counter + SUFFIX, all[counter]! - (tally[counter] ?? 0));
  }
  return tally;
}

/** Adds the names of the stand-ins' counters to the given ones. */
export function countersWithStandIns(counters: string[]): string[] {
  return counters.flatMap((counter) => [counter, counter + SUFFIX]);
}

/** Adds what stand-ins did to the plain counters, in place. */
export function addStandIns(tally: Tally): Tally {
  for (const [counter, amount] of Object.entries(tally)) {
    if (counter.endsWith(SUFFIX)) add(tally, counter.slice(0, -SUFFIX.length), amount);
  }
  return tally;
}
