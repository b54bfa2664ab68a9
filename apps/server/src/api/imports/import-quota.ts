import type { Settings } from '@gaigel/settings';
import type { Collection, DocumentStore } from '@gaigel/store';
import type { QuotaHolders } from '../players/quota-holders';

const DAY_MS = 86_400_000;

/**
 * The counters of imports, under the id `day/digest`. Backups leave them out, so as not to keep the digests of
 * addresses for long.
 */
export const IMPORT_COUNTS: Collection<{ _id: string; hands: number }> = {
  name: 'import_counts',
  scope: 'private',
  indexes: [],
};

export interface Importer {
  playerId: string;
  address: string;
}

export interface Allowance {
  /** How many of the wanted hands may be imported. */
  granted: number;
  /** Why no more hands may be imported, and for how long. */
  refusal: { cause: string; retryAfterMs: number };
  /** Returns to the quota the granted hands that were not imported after all. */
  giveBack(hands: number): Promise<void>;
}

interface Counter {
  id: string;
  limit: number;
  holder: string;
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Counts the hands that each player and each address import in a UTC day. It is in the store, so all nodes share it. */
export class ImportQuota {
  constructor(
    private readonly store: DocumentStore,
    private readonly holders: QuotaHolders,
    private readonly limits: Settings['importsPerDay'],
  ) {}

  async take({ playerId, address }: Importer, wanted: number, now = Date.now()): Promise<Allowance> {
    const day = dayOf(now);
    const counter = (holder: string, name: string, limit: number): Counter => ({
      id: `${day}/${this.holders.digestOf('imports', day, holder, name)}`,
      limit,
      holder,
    });
    const counters = [
      counter('player', playerId, this.limits.perPlayer),
      counter('address', address, this.limits.perAddress),
    ];

    let tightest = await this.tightestOf(counters);
    const claimed = Math.max(0, Math.min(wanted, tightest.left));
    let granted = claimed;
    if (claimed > 0) {
      // The hands are counted first and checked afterwards, so that concurrent requests cannot pass the limit
      // together.
      await this.count(counters, claimed);
      tightest = await this.tightestOf(counters);
      granted = Math.max(0, claimed + Math.min(0, tightest.left));
      await this.count(counters, granted - claimed);
    }
    const { holder, limit } = tightest;
    return {
      granted,
      refusal: {
        cause: `The quota is used up: one ${holder} imports at most ${limit.toLocaleString('en')} hands a day. It starts anew at midnight UTC.`,
        retryAfterMs: DAY_MS - (now % DAY_MS),
      },
      giveBack: (hands) => this.count(counters, -hands),
    };
  }

  async removePastDays(now = Date.now()): Promise<void> {
    await this.store.commit([
      { kind: 'remove', collection: IMPORT_COUNTS, where: { _id: { lt: dayOf(now) } } },
    ]);
  }

  private async tightestOf(counters: Counter[]): Promise<Counter & { left: number }> {
    const stored = await this.store.find(IMPORT_COUNTS, {
      where: { _id: { in: counters.map(({ id }) => id) } },
    });
    return counters
      .map((counter) => ({
        ...counter,
        left: counter.limit - (stored.find(({ _id }) => _id === counter.id)?.hands ?? 0),
      }))
      .reduce((one, other) => (other.left < one.left ? other : one));
  }

  private async count(counters: Counter[], hands: number): Promise<void> {
    if (hands === 0) return;
    await this.store.commit(
      counters.map(({ id }) => ({ kind: 'increment', collection: IMPORT_COUNTS, id, amounts: { hands } })),
    );
  }
}
