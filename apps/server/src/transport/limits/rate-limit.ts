import { Refusal } from '@gaigel/refusal';
import type { Rate } from '@gaigel/settings';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Allows each key a number of uses on this node, in a time window that begins with the first use. */
export class RateLimit {
  refusals = 0;
  private readonly limiter: RateLimiterMemory | null;

  constructor(
    private readonly counted: string,
    rate: Rate | null,
  ) {
    this.limiter = rate && new RateLimiterMemory({ points: rate.count, duration: rate.seconds });
  }

  /** Counts uses, and returns a refusal if they are over the limit. */
  async take(key: string, uses = 1): Promise<Refusal | null> {
    if (this.limiter === null) return null;
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key, uses);
    if (consumedPoints <= this.limiter.points) return null;
    this.refusals++;
    // A timer ends the window, but the limiter computes the remaining time from a clock that can be set back.
    const retryAfterMs = Math.min(msBeforeNext, this.limiter.duration * 1000);
    return new Refusal(
      'RATE_LIMITED',
      `Too many ${this.counted}. Try again in ${Math.ceil(retryAfterMs / 1000)} s.`,
      { retryAfterMs },
    );
  }
}

const COUNTED = 'attempts for this account';

/**
 * Slows the guessing of one account's password. Once the account's attempts are used up, each
 * address still has its first one in a window, so that a stranger elsewhere cannot lock the owner out.
 */
export class GuessLimit {
  refusals = 0;
  private readonly byAccount: RateLimit;
  private readonly firstByAddress: RateLimit;

  constructor(rate: Rate | null) {
    this.byAccount = new RateLimit(COUNTED, rate);
    this.firstByAddress = new RateLimit(COUNTED, rate && { count: 1, seconds: rate.seconds });
  }

  async take(account: string, address: string): Promise<Refusal | null> {
    const [usedUp, notFirst] = await Promise.all([
      this.byAccount.take(account),
      this.firstByAddress.take(`${address} ${account}`),
    ]);
    if (!usedUp || !notFirst) return null;
    this.refusals++;
    return usedUp;
  }
}
