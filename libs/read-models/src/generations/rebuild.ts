import type { DocumentStore } from '@gaigel/store';
import { PARKED_STREAMS, type ParkedDocument } from '../projector/documents';
import type { ProjectorParts } from '../projector/projection';
import { abandon, collectionsOf, dropRetired } from './clear-up';
import { type Generation, GENERATION_COLLECTIONS, inGeneration, type Pointer } from './documents';
import type { Progress } from './fold';
import { Gate } from './gate';
import { BuildingStore } from './generation-store';
import { LogReplay } from './log-replay';
import { movePointer, newGeneration, preparePointer, readPointer, refuseNewerFormat } from './pointer';

/** How long the old generation's writers may have to wait, try by try. The wait ends with the switch. */
const HOLDS_MS = [5000, 10_000, 20_000, 40_000];
/** The switch is tried once a round of catching up was this short. */
const SHORT_ROUND_MS = 1000;
const MOST_ROUNDS = 10;
const MOST_PARKED_LISTED = 100;

export interface RebuildOptions {
  signal?: AbortSignal;
  progress?: Progress;
  /** Replace read models of a newer format too. */
  downgrade?: boolean;
}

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

/** Projects everything into a new generation, switches to it and drops the old. It takes over from any other rebuild. */
export async function rebuild(parts: ProjectorParts, options: RebuildOptions = {}): Promise<Rebuilt> {
  for (;;) {
    const pointer = await preparePointer(parts.store);
    if (!options.downgrade) refuseNewerFormat(pointer.serving);
    const rebuilt = await rebuildFrom(pointer, parts, options);
    if (rebuilt) return rebuilt;
  }
}

/** Null, with nothing done, if the pointer has moved since it was read. */
export async function rebuildFrom(
  pointer: Pointer,
  parts: ProjectorParts,
  { signal = new AbortController().signal, progress }: RebuildOptions,
): Promise<Rebuilt | null> {
  const { store } = parts;
  const generation = await claim(store, pointer);
  if (!generation) return null;
  const build = new Build(parts, generation, signal, progress);
  let rebuilt: Rebuilt;
  try {
    await dropRetired(store, signal);
    rebuilt = await build.run();
  } catch (error) {
    // What an outage keeps from being cleared up now is cleared up by the next rebuild, or by a projector.
    const wasOvertaken = await giveUp(store, generation).catch(() => false);
    throw wasOvertaken ? new OvertakenError() : error;
  }
  progress?.begin('Dropping the old generation', null);
  await dropRetired(store);
  return rebuilt;
}

async function claim(store: DocumentStore, pointer: Pointer): Promise<Generation | null> {
  const building = newGeneration(pointer.lastNumber + 1);
  const overtaken = pointer.building ? [pointer.building] : [];
  const to = { building, retired: [...pointer.retired, ...overtaken], lastNumber: building.number };
  const gates = [
    ...overtaken.map(({ number }) => new Gate(store, number).closing()),
    new Gate(store, building.number).opening(),
  ];
  return (await movePointer(store, pointer, to, gates)) ? building : null;
}

/** Whether somebody else had retired the generation already. */
async function giveUp(store: DocumentStore, generation: Generation): Promise<boolean> {
  const { serving, building } = await readPointer(store);
  const wasOvertaken = serving.number !== generation.number && building?.number !== generation.number;
  await abandon(store, generation.number);
  // It may have created collections after the other had dropped them.
  if (wasOvertaken) await dropCollections(store, generation);
  else await dropRetired(store);
  return wasOvertaken;
}

async function dropCollections(store: DocumentStore, generation: Generation): Promise<void> {
  for (const collection of collectionsOf(generation))
    await store.drop(inGeneration(collection, generation.number));
}

class Build {
  private readonly target: BuildingStore;
  private readonly replay: LogReplay;

  constructor(
    private readonly parts: ProjectorParts,
    private readonly generation: Generation,
    private readonly signal: AbortSignal,
    private readonly progress?: Progress,
  ) {
    this.target = new BuildingStore(parts.store, generation.number);
    this.replay = new LogReplay({ ...parts, store: this.target }, signal);
  }

  async run(): Promise<Rebuilt> {
    try {
      // The private database may have outlived the pointer, and with it a generation of this number.
      await dropCollections(this.parts.store, this.generation);
      await this.target.prepare(GENERATION_COLLECTIONS);
      await this.catchUp(this.progress);
      this.progress?.begin('Catching up and switching', null);
      for (let round = 0; round < MOST_ROUNDS; round++) {
        const startedAt = performance.now();
        await this.catchUp();
        if (performance.now() - startedAt < SHORT_ROUND_MS) break;
      }
      const parked = await this.target.find(PARKED_STREAMS, { limit: MOST_PARKED_LISTED });
      for (const holdMs of HOLDS_MS) {
        if (await this.switchOver(holdMs))
          return { generation: this.generation.number, records: this.replay.records, parked };
      }
      throw new Error(
        'The new generation could not catch up with the one that serves. Try again at a quieter time.',
      );
    } finally {
      await this.replay.close();
    }
  }

  private async catchUp(progress?: Progress): Promise<void> {
    const ends = await this.parts.log.endOffsets();
    progress?.begin('Projecting the log', this.replay.recordsBefore(ends));
    await this.replay.pass(ends, progress);
    for (const fold of this.parts.folds ?? [])
      await fold.advance(this.target, await fold.ends(), this.signal);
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
      this.signal.throwIfAborted();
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
