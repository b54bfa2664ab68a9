import type { Answer } from '@gaigel/bots';
import type { Archive, ArchivedHand } from '@gaigel/read-models';
import { invalidInput, Refusal } from '@gaigel/refusal';
import type { Logger } from '@gaigel/runtime';
import type { ReviewSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import type { Feed } from '@gaigel/streams';
import { NoResult } from '@gaigel/worker-pool';
import { type SearchPool } from '@gaigel/workers';
import { historyOf } from './archived-history';
import { type Asker, REVIEW_COLLECTIONS } from './documents';
import { ProgressWatch } from './progress-watch';
import { type ReviewProgress, ReviewQueue } from './queue';
import { Reviewer } from './reviewer';

/** How many "Could I have won?" questions one node works on at once. */
export const QUESTIONS_AT_ONCE = 8;
/** A question times out, since bots at live tables go first and can keep every thread busy. */
export const QUESTION_TIMEOUT_MS = 20_000;
const RETRY_AFTER_MS = 2000;

interface Parts {
  store: DocumentStore;
  archive: Archive;
  /** The threads that the bots at live tables search in. */
  pool: SearchPool;
  /** Reviews have a pool of their own, since judging one move can take as long as an expert may think. */
  reviewPool: SearchPool;
  logger: Logger;
  settings: ReviewSettings;
}

/**
 * Starts and follows reviews. Its methods take hands that the archive gave, which are finished and which the
 * caller may see.
 */
export class Reviews {
  private readonly queue: ReviewQueue;
  private readonly watch: ProgressWatch;
  private readonly reviewer: Reviewer;
  private questions = 0;

  static async start(parts: Parts): Promise<Reviews> {
    await parts.store.prepare(REVIEW_COLLECTIONS);
    return new Reviews(parts);
  }

  private constructor(private readonly parts: Parts) {
    const { store, reviewPool, settings } = parts;
    this.queue = new ReviewQueue(store, settings);
    this.watch = new ProgressWatch(this.queue);
    this.reviewer = new Reviewer({
      ...parts,
      samples: settings.samples,
      work: (request, signal) => reviewPool.patient('reviewPart', request, { signal }),
    });
  }

  stop(): Promise<void> {
    return this.reviewer.stop();
  }

  async request({ id }: ArchivedHand, asker: Asker): Promise<ReviewProgress> {
    const progress = await this.queue.add(id, asker);
    this.reviewer.wake();
    return progress;
  }

  /**
   * Removes the reviews of imported hands that were removed. A node that is working on one loses its ticket,
   * and stores nothing.
   */
  async remove(handIds: string[]): Promise<void> {
    const where = { _id: { in: handIds } };
    await this.parts.store.commit(
      REVIEW_COLLECTIONS.map((collection) => ({ kind: 'remove', collection, where })),
    );
  }

  follow({ id }: ArchivedHand): Promise<Feed<ReviewProgress>> {
    return this.watch.follow(id);
  }

  /** Searches from the position after the step and all that followed from its move. */
  async couldHaveWon({ id, occupants }: ArchivedHand, seat: number, step: number): Promise<Answer> {
    const { archive, pool, settings } = this.parts;
    if (seat < 0 || seat >= occupants.length)
      throw invalidInput('seat', `This hand has the seats 0 to ${occupants.length - 1}.`);
    const { history, steps } = await historyOf(archive, id);
    const last = steps.at(-1);
    if (last === undefined)
      throw invalidInput('step', 'This hand was decided by the deal, so it has no step to search from.');
    if (step < 1 || step >= last)
      throw invalidInput(
        'step',
        `"step" must be from 1 to ${last - 1}, where this hand was still undecided.`,
      );
    const after = steps.filter((made) => made <= step).length;

    if (this.questions >= QUESTIONS_AT_ONCE) throw busy('RATE_LIMITED');
    this.questions++;
    try {
      const question = { history, after, seat, samples: settings.samples };
      const signal = AbortSignal.timeout(QUESTION_TIMEOUT_MS);
      return await pool.patient('couldHaveWon', question, { signal });
    } catch (error) {
      throw error instanceof NoResult && error.reason === 'dropped' ? busy('UNAVAILABLE') : error;
    } finally {
      this.questions--;
    }
  }
}

function busy(code: 'RATE_LIMITED' | 'UNAVAILABLE'): Refusal {
  return new Refusal(code, 'The server is too busy to search this hand. Try again shortly.', {
    retryAfterMs: RETRY_AFTER_MS,
  });
}
