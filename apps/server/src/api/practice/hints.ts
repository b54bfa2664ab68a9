import type { BotView, ExpertHint } from '@gaigel/bots';
import { Refusal } from '@gaigel/refusal';
import type { SearchPool } from '@gaigel/workers';
import { BOUNDS } from '../../transport/limits/bounds';

const RETRY_AFTER_MS = 1000;

/**
 * Asks the expert for hints in a worker thread. A hint has a low priority, so that it weakens no bot at a real
 * table.
 */
export class Hints {
  constructor(
    private readonly pool: SearchPool,
    private readonly playouts: number | undefined,
  ) {}

  forView(view: BotView): Promise<ExpertHint> {
    const signal = AbortSignal.timeout(BOUNDS.hintSeconds * 1000);
    return this.pool.patient('expertHint', { view, playouts: this.playouts }, { signal }).catch(() => {
      throw new Refusal('UNAVAILABLE', 'The server is too busy to work out a hint. Try again in a moment.', {
        retryAfterMs: RETRY_AFTER_MS,
      });
    });
  }
}
