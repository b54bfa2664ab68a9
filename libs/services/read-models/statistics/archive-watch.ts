import type { DocumentStore } from '@gaigel/store';
import type { ArchivedHand } from '../common/finished-hand';
import { findHand } from '../hands/queries';
import { HAND_FACTS, SERVER_STATS, totalsOf } from './documents';

const POLL_MS = 500;
/** Tables are projected in any order, so a new hand is looked for among this many of the latest. */
export const WATCHED_HANDS = 200;

const WATCHED = ['people', 'bots'] as const;
type Watched = (typeof WATCHED)[number];

export interface LiveTotals {
  hands: number;
  matches: number;
}

interface Observation extends LiveTotals {
  /** The sort keys of the latest hands, oldest first. */
  latest: string[];
}

interface Arrival {
  number: number;
  population: Watched;
  hand: ArchivedHand;
}

/**
 * Notices new public hands. It polls, since the projector may be another process. One poll serves all listeners, and
 * none runs without a listener.
 */
export class ArchiveWatch {
  private readonly listeners = new Set<() => void>();
  private readonly observations = new Map<Watched, Observation>();
  private arrivals: Arrival[] = [];
  private arrived = 0;
  private looking?: Promise<void>;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly store: DocumentStore,
    private readonly onError: (error: Error) => void,
  ) {}

  /** Returns the number of the last arrival. Await this before calling `listen`. */
  async catchUp(): Promise<number> {
    await this.look();
    return this.arrived;
  }

  listen(wake: () => void): () => void {
    this.listeners.add(wake);
    this.timer ??= setInterval(() => void this.look().catch(this.onError), POLL_MS).unref();
    return () => {
      this.listeners.delete(wake);
      if (this.listeners.size > 0) return;
      clearInterval(this.timer);
      this.timer = undefined;
    };
  }

  totals(includeBotTables: boolean): LiveTotals {
    const [people, bots] = [
      this.observations.get('people'),
      includeBotTables ? this.observations.get('bots') : undefined,
    ];
    return {
      hands: (people?.hands ?? 0) + (bots?.hands ?? 0),
      matches: (people?.matches ?? 0) + (bots?.matches ?? 0),
    };
  }

  /** Only the latest arrivals are kept, so a slow reader skips some. */
  arrivalAfter(number: number, includeBotTables: boolean): Arrival | undefined {
    return this.arrivals.find(
      (arrival) => arrival.number > number && (includeBotTables || arrival.population === 'people'),
    );
  }

  private look(): Promise<void> {
    return (this.looking ??= this.lookAtAll().finally(() => (this.looking = undefined)));
  }

  private async lookAtAll(): Promise<void> {
    for (const population of WATCHED) await this.lookAt(population);
    for (const wake of this.listeners) wake();
  }

  private async lookAt(population: Watched): Promise<void> {
    const where = { _id: `${totalsOf(null, population).prefix}summary` };
    const [summary] = await this.store.find(SERVER_STATS, { where, fields: ['table', 'matches'] });
    const hands = Object.values(summary?.table ?? {}).reduce((sum, tally) => sum + tally.hands!, 0);
    const before = this.observations.get(population);
    const latest =
      before?.hands === hands ? before.latest : await this.noteArrivals(population, before?.latest ?? []);
    this.observations.set(population, { hands, matches: summary?.matches?.finished ?? 0, latest });
  }

  private async noteArrivals(population: Watched, known: string[]): Promise<string[]> {
    const found = await this.store.find(HAND_FACTS, {
      where: { population, sortKey: { gt: known.length < WATCHED_HANDS ? undefined : known[0] } },
      sort: { field: 'sortKey', direction: 'desc' },
      limit: WATCHED_HANDS,
    });
    const fresh = found.filter(({ sortKey }) => !known.includes(sortKey)).reverse();
    const announced = this.listeners.size > 0 ? fresh : [];
    for (const hand of await Promise.all(announced.map(({ _id }) => findHand(this.store, _id, null)))) {
      if (hand) this.arrivals.push({ number: ++this.arrived, population, hand });
    }
    this.arrivals = this.arrivals.slice(-WATCHED.length * WATCHED_HANDS);
    return [...known, ...fresh.map(({ sortKey }) => sortKey)].sort().slice(-WATCHED_HANDS);
  }
}
