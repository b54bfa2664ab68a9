import type { BotAnswer, BotRequest } from '@gaigel/bots';
import type { Table } from '@gaigel/table';

/** Answers away from the thread that serves people. It never rejects: null means that there is no answer in time. */
export type Search = (request: BotRequest, signal: AbortSignal) => Promise<BotAnswer | null>;

interface Running {
  hand: Table['hand'];
  answer: Promise<BotAnswer | null>;
  withdrawal: AbortController;
}

/** At most one search for each table. It lasts while the hand stands still, so that chat cannot keep restarting it. */
export class ExpertSearches {
  private readonly running = new Map<string, Running>();

  constructor(private readonly search: Search) {}

  answer({ id, hand }: Table, request: BotRequest): Promise<BotAnswer | null> {
    if (this.running.get(id)?.hand !== hand) {
      this.drop(id);
      const withdrawal = new AbortController();
      this.running.set(id, { hand, withdrawal, answer: this.search(request, withdrawal.signal) });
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
