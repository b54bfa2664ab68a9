import { type RetryContext, retryOnOutage } from '../consumer/retry';
import { dropCollections, dropRetired } from '../generations/cleanup';
import type { Generation, Pointer } from '../generations/documents';
import { BuildingStore } from '../generations/generation-store';
import { Generations } from '../generations/generations';
import type { Progress, ProjectorParts } from './definition';
import { PARKED_STREAMS, type ParkedDocument } from './documents';
import { LogReplay } from './log-replay';

/** How long the old generation's writers may be paused, for each attempt to switch. The pause ends with the switch. */
const HOLDS_MS = [5000, 10_000, 20_000, 40_000];
/** The switch is tried once a round of catching up was this short. */
const SHORT_ROUND_MS = 1000;
const MAX_ROUNDS = 10;

export interface Rebuilt {
  generation: number;
  records: number;
  /** The streams that the rebuild could not project either. */
  parked: ParkedDocument[];
}

export class OvertakenError extends Error {
  override readonly name = 'OvertakenError';

  constructor() {
    super(
      'Another rebuild has taken over, or this one made no progress for too long and was dropped. The archive is unharmed.',
    );
  }
}

/** Fills a generation that has been claimed, and switches to it. After an outage it goes on where it stood. */
export class Build {
  private readonly generations: Generations;
  private readonly target: BuildingStore;
  private readonly replay: LogReplay;
  private isPrepared = false;
  private parked: ParkedDocument[] = [];

  constructor(
    private readonly parts: ProjectorParts,
    private readonly generation: Generation,
    private readonly context: RetryContext,
    private readonly progress?: Progress,
  ) {
    this.generations = new Generations(parts.store, parts.definition);
    this.target = new BuildingStore(this.generations, generation.number);
    this.replay = new LogReplay({ ...parts, store: this.target }, context.signal);
  }

  async run(): Promise<Rebuilt> {
    const { number } = this.generation;
    try {
      await retryOnOutage(this.context, (onProgress) =>
        this.attempt(onProgress).catch(async (error: unknown) => {
          // A switch that seemed to fail may have taken effect.
          if ((await this.generations.readPointer()).serving.number !== number) throw error;
        }),
      );
      return { generation: number, records: this.replay.records, parked: this.parked };
    } finally {
      await this.replay.close();
    }
  }

  private async attempt(onProgress: () => void): Promise<void> {
    await this.pointer();
    await (this.isPrepared ? this.replay.resume() : this.prepare());
    await this.catchUp(this.progress);
    onProgress();
    this.progress?.begin('Catching up and switching', null);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const startedAt = performance.now();
      await this.catchUp();
      if (performance.now() - startedAt < SHORT_ROUND_MS) break;
    }
    this.parked = await this.target.find(PARKED_STREAMS, {});
    for (const holdMs of HOLDS_MS) if (await this.switchOver(holdMs)) return;
    throw new Error(
      'The new generation could not catch up with the one that serves. Try again at a quieter time.',
    );
  }

  private async prepare(): Promise<void> {
    await dropRetired(this.generations, this.context.signal);
    // The private database may have outlived the pointer, and still hold a generation with this number.
    await dropCollections(this.generations, this.generation);
    await this.target.prepare(this.parts.definition.collections);
    this.isPrepared = true;
  }

  private async catchUp(progress?: Progress): Promise<void> {
    const ends = await this.parts.log.endOffsets();
    progress?.begin('Projecting the log', this.replay.recordsBefore(ends));
    await this.replay.advancePast(ends, progress);
    for (const fold of this.parts.folds ?? [])
      await fold.advance(this.target, await fold.ends(), this.context.signal);
  }

  /**
   * Pauses the old generation's writers, catches up, and moves the pointer. The log's end is read after the pause has
   * begun, so the new generation has all that any reader of the old one has seen.
   */
  private async switchOver(holdMs: number): Promise<boolean> {
    const before = await this.pointer();
    const gate = this.generations.gate(before.serving.number);
    const hold = await gate.hold(holdMs);
    if (!hold) {
      // Somebody may have deleted the gate. It is restored, because a rebuild must be able to repair any damage.
      await this.generations.movePointer(before, {}, [gate.opening()]);
      return false;
    }
    try {
      await this.catchUp();
      this.context.signal.throwIfAborted();
      const pointer = await this.pointer();
      const to = { serving: this.generation, building: null, retired: [...pointer.retired, pointer.serving] };
      return await this.generations.movePointer(pointer, to, hold.closing);
    } finally {
      // If the release fails, the hold expires.
      await hold.release().catch(() => false);
    }
  }

  private async pointer(): Promise<Pointer> {
    const pointer = await this.generations.readPointer();
    if (pointer.building?.number !== this.generation.number) throw new OvertakenError();
    return pointer;
  }
}
