import type { Logger } from '@gaigel/runtime';
import type { Commit, LogRecord } from '@gaigel/event-log';
import { Refusal } from '@gaigel/kernel';
import { type KnownCommand, KnownCommands } from './known-commands';
import { StreamClock } from './stream-clock';
import type { StreamKind } from './stream-kind';

/** How long a closed stream still answers reads and retries. */
export const CLOSED_STREAM_MEMORY_MS = 10 * 60_000;

export interface PlacedCommit {
  partition: number;
  offset: number;
  commit: Commit;
}

export interface HeldStream {
  name: string;
  head: PlacedCommit;
  /** The records of the commits that the snapshot may still lack, oldest first. */
  unsaved: LogRecord[];
  state: unknown;
  /** Whether the stream's events could not be folded. A broken stream holds up no other. */
  broken: boolean;
  /** Whether this node wrote the stream's last commit. */
  isHeadOwn: boolean;
  clock: StreamClock;
}

export interface StreamObserver {
  changed?(stream: string): void;
  /** This is called when the stream's commits before this offset are no longer held. */
  forgot?(stream: string, beforeOffset: number): void;
}

/** The running streams, with the state that their accepted commits give them. */
export class HeldStreams {
  private readonly streams = new Map<string, HeldStream>();
  private readonly commands = new KnownCommands();
  private readonly observers = new Set<StreamObserver>();

  constructor(
    private readonly kinds: StreamKind[],
    private readonly logger: Logger,
  ) {}

  all(): Iterable<HeldStream> {
    return this.streams.values();
  }

  headOf(stream: string): Commit | undefined {
    return this.streams.get(stream)?.head.commit;
  }

  hasOwnHead(stream: string): boolean {
    return this.streams.get(stream)?.isHeadOwn ?? false;
  }

  stateOf<State>(kind: StreamKind<State>, stream: string): State | null {
    const held = stream.startsWith(kind.prefix) ? this.streams.get(stream) : undefined;
    if (held?.broken)
      throw new Refusal(
        'UNAVAILABLE',
        'The server cannot read the stored events that this request needs, and has logged the fault.',
        {
          retryAfterMs: 60_000,
        },
      );
    return (held?.state ?? null) as State | null;
  }

  /** Works like `stateOf`, but it returns null for a broken stream rather than throw. */
  readableStateOf<State>(kind: StreamKind<State>, stream: string): State | null {
    const held = stream.startsWith(kind.prefix) ? this.streams.get(stream) : undefined;
    return held === undefined || held.broken ? null : (held.state as State);
  }

  *statesOf<State>(kind: StreamKind<State>): Generator<[stream: string, state: State]> {
    for (const { name, state, broken } of this.streams.values()) {
      if (!broken && name.startsWith(kind.prefix)) yield [name, state as State];
    }
  }

  isBroken(stream: string): boolean {
    return this.streams.get(stream)?.broken ?? false;
  }

  /** The time by which the stream's deadlines are set and judged; see `StreamClock`. */
  timeOf(stream: string): number {
    return this.streams.get(stream)?.clock.now() ?? Date.now();
  }

  command(commandId: string): KnownCommand | undefined {
    return this.commands.find(commandId);
  }

  observe(observer: StreamObserver): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  /** Whether a stream's history can be folded from this commit on. */
  isStartingPoint(commit: Commit): boolean {
    return commit.parentCommitId === null || (this.kindOf(commit.stream)?.restatesStream?.(commit) ?? false);
  }

  /** Folds an accepted commit. One that comes from the snapshot has no record. */
  apply(placed: PlacedCommit, record?: LogRecord, isOwn = false): void {
    const { commit, offset } = placed;
    const name = commit.stream;
    // A stream that closes with its first commit never runs, so it is not held.
    if (commit.parentCommitId === null && commit.closes) return;
    if (this.isStartingPoint(commit)) this.forget(name, offset);
    const held = this.streams.get(name) ?? {
      name,
      head: placed,
      unsaved: [],
      state: null,
      broken: false,
      isHeadOwn: isOwn,
      clock: new StreamClock(),
    };
    this.streams.set(name, held);
    held.head = placed;
    if (record) held.unsaved.push(record);
    held.isHeadOwn = isOwn;
    held.clock.observe(commit.at);
    this.commands.add(commit.commandId, {
      stream: name,
      inputDigest: commit.inputDigest,
      receipt: this.fold(held, commit),
    });
    this.forgetIfLongClosed(held);
    this.announce(name);
  }

  forgetLongClosed(): void {
    for (const held of this.streams.values()) {
      if (this.forgetIfLongClosed(held)) this.announce(held.name);
    }
  }

  forgetAll(): void {
    for (const { name, head } of this.streams.values()) this.forget(name, head.offset + 1);
  }

  private kindOf(stream: string): StreamKind | undefined {
    return this.kinds.find(({ prefix }) => stream.startsWith(prefix));
  }

  private fold(held: HeldStream, commit: Commit): unknown {
    const kind = this.kindOf(held.name);
    if (kind === undefined || held.broken) return undefined;
    try {
      held.state = kind.evolve(held.state, commit);
      return kind.receiptOf?.(held.state);
    } catch (error) {
      held.broken = true;
      // Only the error's name is logged, because its message may quote an event, which may hold secrets.
      const cause = error instanceof Error ? error.name : 'unknown';
      this.logger.error(
        { stream: held.name, version: commit.version, cause },
        'A stream is out of service, because one of its commits cannot be applied',
      );
      return undefined;
    }
  }

  private announce(stream: string): void {
    for (const observer of this.observers) {
      try {
        observer.changed?.(stream);
      } catch (error) {
        this.logger.error({ err: error, stream }, 'An observer of the streams failed');
      }
    }
  }

  private forgetIfLongClosed(held: HeldStream): boolean {
    const { commit, offset } = held.head;
    const isLongClosed =
      commit.closes === true && Date.parse(commit.at) + CLOSED_STREAM_MEMORY_MS < held.clock.now();
    if (isLongClosed) this.forget(held.name, offset + 1);
    return isLongClosed;
  }

  private forget(stream: string, beforeOffset: number): void {
    if (!this.streams.delete(stream)) return;
    this.commands.forget(stream);
    for (const observer of this.observers) observer.forgot?.(stream, beforeOffset);
  }
}
