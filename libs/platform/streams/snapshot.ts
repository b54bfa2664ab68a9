import { randomUUID } from 'node:crypto';
import {
  type Checkpoint,
  checkpointFits,
  CommitReader,
  currentFormat,
  type EventLog,
  offsetsExceed,
  pause,
  type Upcaster,
} from '@gaigel/event-log';
import type { Change, Collection, DocumentStore } from '@gaigel/store';
import type { HeldStreams } from './held-streams';
import { dropSaved, pack, type Segment, SEGMENTS, unpack, unsavedParts } from './snapshot-segments';
import { type Step, stepsOf } from './snapshot-steps';

// A snapshot is a copy of the held streams' commits, not of their state: any release can fold it,
// and saving one writes only what is new. It is a cache; without it a node reads the whole log.

const SNAPSHOT_FORMAT = 1;
const MANIFEST_ID = 'live';
const LOAD_ATTEMPTS = 5;
/** Commands that waited for one step of a save get this long before the next. */
const REST_MS = 40;
/** A node that is loading gives another this long to finish the steps of its save. */
const RELOAD_AFTER_MS = 1000;

interface Manifest {
  _id: string;
  format: number;
  revision: string;
  checkpoint: string;
}

const MANIFESTS: Collection<Manifest> = { name: 'snapshot', scope: 'private', indexes: [] };

/** How far the saved snapshot has read the log. It writes nothing. */
export async function snapshotPosition(store: Pick<DocumentStore, 'get'>): Promise<Checkpoint | null> {
  const manifest = await store.get(MANIFESTS, MANIFEST_ID);
  return manifest?.format === SNAPSHOT_FORMAT ? checkpointOf(manifest) : null;
}

/** Removes the snapshot, so that the next node to start reads the whole log. */
export async function discardSnapshot(store: DocumentStore): Promise<void> {
  await store.prepare([MANIFESTS]);
  await store.commit([{ kind: 'remove', collection: MANIFESTS, where: {} }]);
}

/** One snapshot that all nodes share and take turns to bring up to date. */
export class Snapshot {
  /**
   * The streams that were forgotten since the last save, with the offset before which their segments are to be
   * removed. It is null while the stored snapshot is of no use to this node, and must be written whole.
   */
  private forgotten: Map<string, number> | null = null;
  /** This node no longer has the records before these offsets, because it has seen them saved. */
  private droppedBefore: number[] = [];

  constructor(
    private readonly store: DocumentStore,
    private readonly log: EventLog,
    private readonly streams: HeldStreams,
    private readonly upcasters: readonly Upcaster[],
  ) {
    streams.observe({ forgot: (stream, beforeOffset) => this.forgotten?.set(stream, beforeOffset) });
  }

  /** Fills the held streams, and gives the reader that goes on from there. */
  async restore(): Promise<CommitReader> {
    await this.store.prepare([MANIFESTS, SEGMENTS]);
    const stored = await this.load();
    if (stored === null || !(await checkpointFits(this.log, stored.checkpoint))) {
      return new CommitReader(this.log.partitions, this.upcasters);
    }

    this.forgotten = new Map();
    for (const commits of unpack(stored.segments, this.upcasters)) {
      // A later release has saved the snapshot. This node reads the log instead, which shows it where it has to stop.
      if (commits.some(({ commit }) => commit.format > currentFormat(this.upcasters))) {
        this.forgotten = null;
        this.streams.forgetAll();
        return new CommitReader(this.log.partitions, this.upcasters);
      }
      const start = commits.findLastIndex(({ commit }) => this.streams.isStartingPoint(commit));
      for (const placed of commits.slice(start)) this.streams.apply(placed);
    }
    this.droppedBefore = stored.checkpoint.offsets;
    const heads = [...this.streams.all()].map(({ head }) => head.commit).filter(({ closes }) => !closes);
    return new CommitReader(this.log.partitions, this.upcasters, { checkpoint: stored.checkpoint, heads });
  }

  /**
   * Does nothing if another node has saved a later point, or saves one at the same moment. It rejects if the snapshot
   * was discarded or has gone back, which only the next node to start can mend. It takes its time until `hurry` aborts.
   */
  async save(reader: CommitReader, hurry: AbortSignal): Promise<void> {
    const stored = await this.store.get(MANIFESTS, MANIFEST_ID);
    if (this.forgotten === null && stored?.format === SNAPSHOT_FORMAT) {
      const theirs = checkpointOf(stored);
      if (offsetsExceed(theirs.offsets, reader.offsets) && (await checkpointFits(this.log, theirs))) return;
    }
    const checkpoint = reader.checkpoint();
    const forgotten = this.forgotten;
    const saved = forgotten && stored?.format === SNAPSHOT_FORMAT ? checkpointOf(stored) : null;
    const savedOffsets = saved?.offsets;
    if (offsetsExceed(this.droppedBefore, savedOffsets ?? [])) {
      // What cannot be saved must not pile up.
      this.drop(checkpoint.offsets);
      forgotten?.clear();
      throw new Error('The snapshot was discarded or has gone back. The next node to start writes it anew.');
    }
    if (savedOffsets) this.drop(savedOffsets);
    if (savedOffsets && offsetsExceed(savedOffsets, checkpoint.offsets)) return;
    if (forgotten?.size === 0 && savedOffsets?.join() === checkpoint.offsets.join()) return;

    const parts = unsavedParts(this.streams.all());
    const changes = checkpoint.offsets.map((): Change[] => []);
    if (!saved) changes[0]!.push({ kind: 'remove', collection: SEGMENTS, where: {} });
    for (const [stream, lt] of saved ? forgotten! : []) {
      const where = { stream, lastOffset: { lt } };
      changes[this.log.partitionOf(stream)]!.push({ kind: 'remove', collection: SEGMENTS, where });
    }

    // More streams may be forgotten during the write. If it fails, the earlier and the later ones are still to be
    // removed.
    const forgottenSince = new Map<string, number>();
    this.forgotten = forgottenSince;
    let applied = false;
    try {
      for (const document of await pack(parts, hurry))
        changes[this.log.partitionOf(document.stream)]!.push({
          kind: 'insert',
          collection: SEGMENTS,
          document,
        });
      // Other nodes rely on what is stored, and the first step of writing it anew would take it back.
      const steps =
        stored && !saved ? [{ changes: changes.flat(), checkpoint }] : stepsOf(changes, saved, checkpoint);
      applied = await this.write(steps, stored?.revision, hurry);
      if (applied) this.drop(checkpoint.offsets);
    } finally {
      if (!applied) this.forgotten = forgotten && new Map([...forgotten, ...forgottenSince]);
    }
  }

  /** Returns false if another node has saved meanwhile. */
  private async write(steps: Step[], revision: string | undefined, hurry: AbortSignal): Promise<boolean> {
    for (const step of steps) {
      if (step !== steps[0]) await pause(REST_MS, hurry);
      const document = {
        _id: MANIFEST_ID,
        format: SNAPSHOT_FORMAT,
        revision: randomUUID(),
        checkpoint: JSON.stringify(step.checkpoint),
      };
      const manifest: Change =
        revision === undefined
          ? { kind: 'insert', collection: MANIFESTS, document }
          : { kind: 'replace', collection: MANIFESTS, document, expect: { revision } };
      if ((await this.store.commit([manifest, ...step.changes])) !== 'applied') return false;
      revision = document.revision;
    }
    return true;
  }

  private drop(savedOffsets: number[]): void {
    this.droppedBefore = savedOffsets;
    dropSaved(this.streams.all(), savedOffsets);
  }

  private async load(): Promise<{ checkpoint: Checkpoint; segments: Segment[] } | null> {
    for (let attempt = 0; attempt < LOAD_ATTEMPTS; attempt++) {
      const manifest = await this.store.get(MANIFESTS, MANIFEST_ID);
      if (manifest?.format !== SNAPSHOT_FORMAT) return null;
      const segments = await this.store.find(SEGMENTS, {});
      if ((await this.store.get(MANIFESTS, MANIFEST_ID))?.revision === manifest.revision)
        return { checkpoint: checkpointOf(manifest), segments };
      // Another node saved while this one was reading.
      await pause(RELOAD_AFTER_MS);
    }
    return null;
  }
}

function checkpointOf(manifest: Manifest): Checkpoint {
  return JSON.parse(manifest.checkpoint) as Checkpoint;
}
