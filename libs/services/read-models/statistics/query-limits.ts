import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '@gaigel/refusal';

/** The time limit of a question that is read in several steps. */
export class Deadline {
  private readonly at: number;

  constructor(private readonly limitMs: number) {
    this.at = performance.now() + limitMs;
  }

  /** Throws a `Refusal` once no time is left. */
  remainingMs(): number {
    const remaining = Math.ceil(this.at - performance.now());
    if (remaining <= 0) throw this.refusal();
    return remaining;
  }

  /** Lets other questions take a turn, and throws a `Refusal` once no time is left. */
  async nextStep(): Promise<void> {
    await nextTurn();
    this.remainingMs();
  }

  refusal(): Refusal {
    return new Refusal(
      'LIMIT_EXCEEDED',
      `The hands of this filter could not be counted within ${this.limitMs / 1000} seconds. ` +
        'Narrow it with `from` and `until`.',
      { reason: 'QUERY_TOO_SLOW' },
    );
  }
}

export const MAX_ROWS = 20_000;

/** A list is never cut, so one that is too long is refused. */
export function checkRowCount(rows: number): void {
  if (rows <= MAX_ROWS) return;
  throw new Refusal(
    'LIMIT_EXCEEDED',
    `The statistics of one request have at most ${MAX_ROWS} rows together. Narrow them with \`from\` and \`until\`, or with \`first\`.`,
    { reason: 'TOO_MANY_ROWS' },
  );
}
