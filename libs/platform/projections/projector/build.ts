import { PARKED_STREAMS, type ParkedDocument } from './documents';
import type { ProjectorParts } from './projection';
import { type Job, outlastingOutages } from '../consumer/retry';
import { dropCollections, dropRetired } from '../generations/cleanup';
import { type Generation, GENERATION_COLLECTIONS, type Pointer } from '../generations/documents';
import type { Progress } from './definition';
import { Gate } from '../generations/gate';
import { BuildingStore } from '../generations/generation-store';
import { LogReplay } from './log-replay';
import { movePointer, readPointer } from '../generations/generations';

/** How long the old generation's writers may have to wait, try by try. The wait ends with the switch. */
const HOLDS_MS = [5000, 10_000, 20_000, 40_000];
/** The switch is tried once a round of catching up was this short. */
const SHORT_ROUND_MS = 1000;
const MAX_ROUNDS = 10;

export interface Rebuilt {
  generation: number;
  records: number;
  /** The first of the streams that could not be projected this time either. */
  parked: ParkedDocument[];
}

export class OvertakenError extends Error {
  override readonly name = 'OvertakenError';

  constructor() {
    super(
      'Another rebuild has taken over, or this one was given up after standing still. The archive is unharmed.',
    );
  }
}

/** Fills a generation that has been claimed, and switches to it. After an outage it goes on where it stood. */
export class Build {
  private readonly target: BuildingStore;
  private readonly replay: LogReplay;
  private isPrepared = false;
  private parked: ParkedDocument[] = [];

  constructor(
    private readonly parts: ProjectorParts,
    private readonly generation: Generation,
    private readonly job: Job,
    private readonly progress?: Progress,
  ) {
    this.target = new BuildingStore(parts.store, generation.number);
    this.replay = new LogReplay({ ...parts, store: this.target }, job.signal);
  }

  async run(): Promise<Rebuilt> {
    const { number } = this.generation;
    try {
      await outlastingOutages(this.job, (succeeded) =>
        this.attempt(succeeded).catch(async (error: unknown) => {
          // A switch that seemed to fail may have taken effect.
          if ((await readPointer(this.parts.store)).serving.number !== number) throw error;
        }),
      );
      return { generation: number, records: this.replay.records, parked: this.parked };
    } finally {
      await this.replay.close();
    }
  }

  private async attempt(succeeded: () => void): Promise<void> {
    await this.pointer();
    await (this.isPrepared ? this.replay.resume() : this.prepare());
    await this.catchUp(this.progress);
    succeeded();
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
    await dropRetired(this.parts.store, this.job.signal);
    // The private database may have outlived the pointer, and with it a generation of this number.
    await dropCollections(this.parts.store, this.generation);
    await this.target.prepare(GENERATION_COLLECTIONS);
    this.isPrepared = true;
  }

  private async catchUp(progress?: Progress): Promise<void> {
    const ends = await this.parts.log.endOffsets();
    progress?.begin('Projecting the log', this.replay.recordsBefore(ends));
    await this.replay.pass(ends, progress);
    for (const fold of this.parts.folds ?? [])
      await fold.advance(this.target, await fold.ends(), this.job.signal);
  }

  /**
   * The old generation holds nothing from beyond the ends that are read after its writers were stopped. So the
   * new one, once it is there, has all that any reader has seen.
   */
  private async switchOver(holdMs: number): Promise<boolean> {
    const { store } = this.parts;
    const before = await this.pointer();
    const gate = new Gate(store, before.serving.number);
    const hold = await gate.hold(holdMs);
    if (!hold) {
      // Somebody may have deleted the gate, and a rebuild is the cure for every damage.
      await movePointer(store, before, {}, [gate.opening()]);
      return false;
    }
    try {
      await this.catchUp();
      this.job.signal.throwIfAborted();
      const pointer = await this.pointer();
      const to = { serving: this.generation, building: null, retired: [...pointer.retired, pointer.serving] };
      return await movePointer(store, pointer, to, hold.closing);
    } finally {
      // It also ends by itself.
      await hold.release().catch(() => false);
    }
  }

  private async pointer(): Promise<Pointer> {
    const pointer = await readPointer(this.parts.store);
    if (pointer.building?.number !== this.generation.number) throw new OvertakenError();
    return pointer;
  }
}
