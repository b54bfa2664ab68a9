import { type Change, type DocumentStore, StoreUnavailableError } from '@gaigel/store';
import { CheckpointError } from '../consumer/checkpoint';
import type { Generation, ReadModelSchema } from './documents';
import { GenerationStore } from './generation-store';
import { Generations } from './generations';

/**
 * The read models of whichever generation serves. A writer must begin each commit with a compare-and-set of its
 * checkpoint, which then also tells it of a switch.
 */
export class ServingStore extends GenerationStore {
  private lastSeen?: Generation;

  constructor(underlying: DocumentStore, schema: ReadModelSchema) {
    super(new Generations(underlying, schema));
  }

  /** Reads from the pointer which generation serves now. */
  async generation(): Promise<Generation> {
    const { serving } = await (this.lastSeen
      ? this.generations.readPointer()
      : this.generations.preparePointer());
    return (this.lastSeen = serving);
  }

  /**
   * A result counts only if its generation still serves afterwards. Otherwise it may be stale or half dropped, so the
   * work runs again.
   */
  protected async reading<Result>(work: (number: number) => Promise<Result>): Promise<Result> {
    let { number } = this.lastSeen ?? (await this.generation());
    for (;;) {
      const [outcome] = await Promise.allSettled([work(number)]);
      if (outcome.status === 'rejected' && outcome.reason instanceof StoreUnavailableError)
        throw outcome.reason;
      const serving = await this.generation();
      if (serving.number !== number) number = serving.number;
      else if (outcome.status === 'fulfilled') return outcome.value;
      else throw outcome.reason;
    }
  }

  async commit(changes: Change[]): Promise<'applied' | 'conflict'> {
    if (!changes.some(({ collection }) => this.generations.owns(collection)))
      return this.underlying.commit(changes);
    let serving = await this.generation();
    for (;;) {
      this.generations.refuseNewerFormat(serving);
      // An older format is left to the release that wrote it, until the rebuild replaces it.
      if (serving.format < this.generations.schema.format) return 'conflict';
      const outcome = await this.commitTo(serving.number, changes);
      if (outcome !== 'closed') return outcome;
      const closed = serving.number;
      serving = await this.generation();
      if (serving.number === closed) {
        throw new CheckpointError(
          `Generation ${closed} of the read models should be serving, but accepts no writes. Run "gaigel rebuild".`,
        );
      }
    }
  }
}
