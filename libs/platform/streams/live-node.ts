import { once } from 'node:events';
import { currentFormat, type EventLog, type Upcaster } from '@gaigel/event-log';
import { Refusal } from '@gaigel/kernel';
import type { Logger } from '@gaigel/runtime';
import type { DocumentStore } from '@gaigel/store';
import { type Command, type Executed, Executor } from './executor';
import { HeldStreams } from './held-streams';
import { LogFollower } from './log-follower';
import { Readiness } from './readiness';
import { Snapshot } from './snapshot';
import type { StreamKind } from './stream-kind';

const SNAPSHOT_EVERY_MS = 30_000;

export interface LiveNodeParts {
  log: EventLog;
  store: DocumentStore;
  logger: Logger;
  kinds: StreamKind[];
  upcasters: readonly Upcaster[];
}

/** One process's copy of the running streams. Every node holds all of them, and any node may propose. */
export class LiveNode {
  readonly readiness: Readiness;
  readonly executor: Executor;

  private readonly housekeeping = setInterval(() => void this.runHousekeeping(), SNAPSHOT_EVERY_MS);
  private readonly stopping = new AbortController();
  private saving: Promise<void> = Promise.resolve();

  private constructor(
    readonly streams: HeldStreams,
    readonly follower: LogFollower,
    private readonly snapshot: Snapshot,
    readonly logger: Logger,
    commitFormat: number,
  ) {
    this.readiness = new Readiness(follower, logger);
    this.executor = new Executor(streams, follower, commitFormat);
  }

  /** Resolves before the node has caught up; see `ready`. */
  static async start({ log, store, logger, kinds, upcasters }: LiveNodeParts): Promise<LiveNode> {
    const streams = new HeldStreams(kinds, logger);
    const snapshot = new Snapshot(store, log, streams, upcasters);
    const follower = new LogFollower(log, await snapshot.restore(), streams, logger);
    return new LiveNode(streams, follower, snapshot, logger, currentFormat(upcasters));
  }

  get isReady(): boolean {
    return this.readiness.isCaughtUp && this.follower.haltedBy === null;
  }

  async ready(): Promise<void> {
    if (!this.readiness.isCaughtUp) await once(this.readiness, 'caughtUp');
  }

  /** Refuses a request until the node has caught up once, since it would show streams as they were long ago. */
  requireCaughtUp(): void {
    if (this.readiness.caughtUpSince === Infinity) {
      throw new Refusal('UNAVAILABLE', 'The server is starting. Try again in a moment.', {
        retryAfterMs: 500,
      });
    }
  }

  /** Executes the command, or rejects with a `Refusal`. */
  async execute<State, Event, Receipt>(
    kind: StreamKind<State, Event, Receipt>,
    command: Command<State, Event>,
  ): Promise<Executed<State, Receipt>> {
    this.requireCaughtUp();
    return this.executor.execute(kind, command);
  }

  async stop(): Promise<void> {
    const wasReady = this.isReady;
    clearInterval(this.housekeeping);
    this.stopping.abort();
    this.readiness.stop();
    await this.follower.stop();
    await (wasReady ? this.saveSnapshot() : this.saving);
  }

  private async runHousekeeping(): Promise<void> {
    this.streams.forgetLongClosed();
    if (this.isReady) await this.saveSnapshot();
  }

  private saveSnapshot(): Promise<void> {
    this.saving = this.saving
      .then(() => this.snapshot.save(this.follower.reader, this.stopping.signal))
      .catch((error: unknown) => this.logger.warn({ err: error }, 'The snapshot could not be saved'));
    return this.saving;
  }
}
