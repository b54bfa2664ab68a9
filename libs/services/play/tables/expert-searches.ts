import type { BotAnswer, BotRequest } from '@gaigel/bots';
import { hasPerson, type Table } from '@gaigel/table';

/** Searches for a move off the main thread. It never rejects, and gives null if there is no answer in time. */
export type Search = (
  request: BotRequest,
  signal: AbortSignal,
  isAwaited: boolean,
) => Promise<BotAnswer | null>;

interface Running {
  hand: Table['hand'];
  answer: Promise<BotAnswer | null>;
  withdrawal: AbortController;
}

/**
 * Runs at most one search for each table. A search lasts until the hand changes, so that chat cannot keep
 * restarting it.
 */
export class ExpertSearches {
  private readonly running = new Map<string, Running>();

  constructor(private readonly search: Search) {}

  answer(table: Table, request: BotRequest): Promise<BotAnswer | null> {
    const { id, hand } = table;
    if (this.running.get(id)?.hand !== hand) {
      this.drop(id);
      const withdrawal = new AbortController();
      this.running.set(id, {
        hand,
        withdrawal,
        answer: this.search(request, withdrawal.signal, hasPerson(table)),
      });
    }
    return this.running.get(id)!.answer;
  }

  dropIfOutdated({ id, hand, phase }: Table): void {
    if (phase !== 'playing' || this.running.get(id)?.hand !== hand) this.drop(id);
  }

  private drop(tableId: string): void {
    this.running.get(tableId)?.withdrawal.abort();
    this.running.delete(tableId);
  }
}
