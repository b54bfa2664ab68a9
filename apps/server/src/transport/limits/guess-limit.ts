import type { Refusal } from '@gaigel/refusal';
import type { Rate } from '@gaigel/settings';
import { RateLimit } from './rate-limit';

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
