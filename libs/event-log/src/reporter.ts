import { messageOf, UnsafeLogError } from './errors';

/** The part of pino's logger that the adapters use. */
export type Reporter = Record<'info' | 'warn' | 'error', (message: string) => void>;

export const SILENT: Reporter = { info: () => undefined, warn: () => undefined, error: () => undefined };

const REMIND_AFTER_MS = 30_000;

/** Reports an activity that keeps failing without a line for every attempt. */
export class Trouble {
  private reportedAt?: number;

  constructor(
    private readonly activity: string,
    private readonly reporter: Reporter,
  ) {}

  failed(error: unknown): void {
    if (this.reportedAt !== undefined && Date.now() - this.reportedAt < REMIND_AFTER_MS) return;
    this.reportedAt = Date.now();
    const level = error instanceof UnsafeLogError ? 'error' : 'warn';
    this.reporter[level](`${this.activity} failed and will be tried again: ${messageOf(error)}`);
  }

  succeeded(): void {
    if (this.reportedAt !== undefined) this.reporter.info(`${this.activity} works again.`);
    this.reportedAt = undefined;
  }
}
