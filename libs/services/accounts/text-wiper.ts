const SHARE_OF_TIME = 0.02;
const RETRY_MS = 10_000;

/**
 * Wipes deleted texts from the database's files. On SQLite that holds up every other write, and anybody can erase a
 * name, so a wipe that is asked for too soon after the last is put off.
 */
export class TextWiper {
  private nextAt = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly purge: () => Promise<void>) {}

  async request(): Promise<void> {
    const started = performance.now();
    if (started < this.nextAt) {
      this.putOff(this.nextAt - started);
      return;
    }
    this.nextAt = Infinity;
    // A backup keeps SQLite from wiping. The text is deleted all the same, so the caller need not know.
    await this.purge().catch(() => this.putOff(RETRY_MS));
    this.nextAt = started + (performance.now() - started) / SHARE_OF_TIME;
  }

  private putOff(ms: number): void {
    const retry = (): void => {
      this.timer = undefined;
      void this.request();
    };
    this.timer ??= setTimeout(retry, Math.min(ms, RETRY_MS)).unref();
  }
}
