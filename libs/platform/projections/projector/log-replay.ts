import { type LogRecord, LogUnavailableError } from '@gaigel/event-log';
import { batchesOf } from '../consumer/batches';
import type { Progress, ProjectorParts } from './definition';
import { Projection } from './projection';

const STALL_MS = 30_000;

interface Feed {
  batches: AsyncGenerator<LogRecord[]>;
  stopping: AbortController;
}

/** Projects the log into an empty store that nobody else writes to, as far as each call asks. */
export class LogReplay {
  private projection: Projection;
  /** This is set after a failure, since the failed write may yet take effect and make the next one conflict. */
  private isInDoubt = false;
  /** The feed stays open between calls, because connecting to Kafka can take seconds. */
  private feed?: Feed;

  constructor(
    private readonly parts: ProjectorParts,
    private readonly signal: AbortSignal,
  ) {
    this.projection = Projection.fromStart(parts);
  }

  get records(): number {
    return this.projection.offsets.reduce((sum, offset) => sum + offset, 0);
  }

  recordsBefore(offsets: number[]): number {
    const reached = this.projection.offsets;
    return offsets.reduce((sum, offset, partition) => sum + Math.max(0, offset - reached[partition]!), 0);
  }

  /** Projects up to the offsets, and perhaps further. */
  async advancePast(offsets: number[], progress?: Progress): Promise<void> {
    while (this.recordsBefore(offsets) > 0) await this.project(await this.nextBatch(), offsets, progress);
  }

  /** Projects up to the offsets, and no further. */
  async advanceTo(offsets: number[], progress?: Progress): Promise<void> {
    let hasSkipped = false;
    while (this.recordsBefore(offsets) > 0) {
      const batch = await this.nextBatch();
      const wanted = batch.filter(({ partition, offset }) => offset < offsets[partition]!);
      hasSkipped ||= wanted.length < batch.length;
      await this.project(wanted, offsets, progress);
    }
    if (hasSkipped) await this.close();
  }

  /** Continues from what is stored, after a failure. `onCommits` may then be given some commits again. */
  async resume(): Promise<void> {
    await this.reload();
    this.isInDoubt = true;
  }

  async close(): Promise<void> {
    const { feed } = this;
    this.feed = undefined;
    feed?.stopping.abort();
    await feed?.batches.return(undefined);
  }

  private async project(records: LogRecord[], goal: number[], progress?: Progress): Promise<void> {
    const before = this.recordsBefore(goal);
    if ((await this.projection.handle(records)) === 'conflict') {
      if (!this.isInDoubt)
        throw new Error('Another process is writing to the read models that are being built.');
      await this.reload();
    }
    this.isInDoubt = false;
    progress?.advance(before - this.recordsBefore(goal));
  }

  private async reload(): Promise<void> {
    await this.close();
    let loaded: Projection | null = null;
    while (!loaded) loaded = await Projection.load(this.parts, this.signal);
    this.projection = loaded;
  }

  /**
   * Unlike a server, which waits for the log in silence, a replay fails when it stalls, so that the operator is told.
   */
  private async nextBatch(): Promise<LogRecord[]> {
    this.signal.throwIfAborted();
    const { batches, stopping } = (this.feed ??= this.openFeed());
    const stop = (): void => stopping.abort();
    const watchdog = setTimeout(stop, STALL_MS);
    this.signal.addEventListener('abort', stop);
    try {
      return (await batches.next()).value as LogRecord[];
    } catch (error) {
      this.signal.throwIfAborted();
      throw stopping.signal.aborted ? new LogUnavailableError('The event log does not answer.') : error;
    } finally {
      clearTimeout(watchdog);
      this.signal.removeEventListener('abort', stop);
    }
  }

  private openFeed(): Feed {
    const stopping = new AbortController();
    return { batches: batchesOf(this.parts.log, this.projection.offsets, stopping.signal), stopping };
  }
}
