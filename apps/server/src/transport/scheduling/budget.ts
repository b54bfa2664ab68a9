export interface BudgetSize {
  /** The most time that can be spent at once. */
  burstMs: number;
  /** The time that is refilled in each millisecond. */
  share: number;
}

/** A token bucket of time. Work is charged once it is done, so the balance can fall below zero. */
export class Budget {
  private balance: number;
  private countedAt = 0;

  constructor(private readonly size: BudgetSize) {
    this.balance = size.burstMs;
  }

  spend(ms: number, now: number): void {
    // A debt is capped, so that one stall of the machine does not lock a caller out for long.
    this.balance = Math.max(this.balanceAt(now) - ms, -this.size.burstMs);
    this.countedAt = now;
  }

  /** Returns how long it takes to pay off the debt, or 0 if there is none. */
  msInDebt(now: number): number {
    return Math.max(-this.balanceAt(now), 0) / this.size.share;
  }

  private balanceAt(now: number): number {
    return Math.min(this.balance + (now - this.countedAt) * this.size.share, this.size.burstMs);
  }
}
