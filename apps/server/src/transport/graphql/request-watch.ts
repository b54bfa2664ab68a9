import type { Metrics } from '@gaigel/metrics';
import { REFUSAL_CODES } from '@gaigel/refusal';
import type { Logger } from '@gaigel/runtime';

/** Times commands, and counts and logs refusals, on both transports. */
export class RequestWatch {
  // Every code starts at 0, because Prometheus sees no increase in a series that it meets for the first time.
  private readonly refusals: Record<string, number> = Object.fromEntries(
    [...Object.keys(REFUSAL_CODES), 'INTERNAL_SERVER_ERROR'].map((code) => [code, 0]),
  );
  private readonly observe: (command: string, seconds: number) => void;

  constructor(
    metrics: Metrics,
    private readonly logger: Logger,
  ) {
    metrics.totalBy('code', 'refusals', 'Failures and errors that callers were given.', () => this.refusals);
    this.observe = metrics.secondsBy(
      'command',
      'command',
      'From a command at a table to its acknowledgement.',
    );
  }

  /** Runs a command, and records how long it took if it was acknowledged. */
  async timed<Result>(command: string, carryOut: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await carryOut();
    this.observe(command, (performance.now() - start) / 1000);
    return result;
  }

  /** Counts and logs a refusal. The message is left out, because it may name a card. */
  refused(code: string, requestId: string | undefined): void {
    this.refusals[code] = (this.refusals[code] ?? 0) + 1;
    this.logger.debug({ requestId, code }, 'A request was refused');
  }
}
