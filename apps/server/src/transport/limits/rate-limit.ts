import { Refusal } from '@gaigel/refusal';
import type { Rate } from '@gaigel/settings';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** So many in a window that begins with the first, for each key, on this node. */
export class RateLimit {
  refusals = 0;
  private readonly limiter: RateLimiterMemory | null;

  constructor(
    private readonly counted: string,
    rate: Rate | null,
  ) {
    this.limiter = rate && new RateLimiterMemory({ points: rate.count, duration: rate.seconds });
  }

  /** Counts one, and gives the refusal if that is one too many. */
  async take(key: string): Promise<Refusal | null> {
    if (this.limiter === null) return null;
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key);
    if (consumedPoints <= this.limiter.points) return null;
    this.refusals++;
    // A timer ends the window, but the limiter reckons what is left by a clock that can be set back.
    const retryAfterMs = Math.min(msBeforeNext, this.limiter.duration * 1000);
    return new Refusal(
      'RATE_LIMITED',
      `Too many ${this.counted}. Try again in ${Math.ceil(retryAfterMs / 1000)} s.`,
      { retryAfterMs },
    );
  }
}
