import { PurgeBudget } from './purge-budget';

const RETRY_MS = 10_000;
const WHILE_WIPING_MS = 500;

/** Wipes deleted texts from the database's files. A wipe that is asked for too soon is put off. */
export class TextWiper {
  private readonly budget = new PurgeBudget();
  private isWiping = false;
  private timer?: NodeJS.Timeout;

  constructor(private readonly purge: () => Promise<void>) {}

  async request(): Promise<void> {
    const started = performance.now();
    const waitMs = this.isWiping ? WHILE_WIPING_MS : this.budget.waitMs(started);
    if (waitMs > 0) {
      this.putOff(waitMs);
      return;
    }
    this.isWiping = true;
    // A backup keeps SQLite from wiping. The text is deleted all the same, so the caller need not know.
    await this.purge().catch(() => this.putOff(RETRY_MS));
    this.isWiping = false;
    this.budget.spend(started, performance.now());
  }

  private putOff(ms: number): void {
    const retry = (): void => {
      this.timer = undefined;
      void this.request();
    };
    this.timer ??= setTimeout(retry, Math.min(ms, RETRY_MS)).unref();
  }
}
