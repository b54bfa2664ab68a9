import { randomUUID } from 'node:crypto';
import type { Commit } from '@gaigel/event-log';
import { Refusal } from '@gaigel/kernel';
import type { HeldStreams } from './held-streams';
import { InFlight } from './in-flight';
import type { LogFollower } from './log-follower';
import type { StreamKind } from './stream-kind';
import { LOG_TIMEOUT_MS, logUnavailable } from './waiters';

export interface Command<State, Event> {
  stream: string;
  /** A command is carried out once per id. Without one, it is carried out each time. */
  commandId?: string;
  inputDigest?: string;
  /** Reads what `decide` needs from the store. It is called until it has nothing left to read for the current state. */
  prepare?(state: State | null): Promise<void> | undefined;
  /** Returns the command's events, or none if there is nothing to do. It may be called again with a newer state. */
  decide(state: State | null, now: number): Event[] | Refusal;
}

export interface Executed<State, Receipt> {
  /** The stream's current state, which after a retry can be well past the command. */
  state: State | null;
  /** The receipt of the state right after the command, or undefined if the command had nothing to do. */
  receipt: Receipt | undefined;
}

type Attempt = 'proposed' | 'nothingToDo' | Refusal;

export function keyReused(): Refusal<'KEY_REUSED'> {
  return new Refusal(
    'KEY_REUSED',
    'You have already used this key for something else. Take a new key for each request.',
  );
}

/**
 * Returns 80 random bits. They are cut from a UUID, since UUIDs come from a pool, while each call for bytes would go
 * to OpenSSL.
 */
function newId(): string {
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-12);
}

/**
 * Executes commands: it decides, proposes the commit, and answers only once this node's reader has judged the record.
 */
export class Executor {
  private readonly queues = new InFlight<Promise<unknown>>();

  constructor(
    private readonly streams: HeldStreams,
    private readonly follower: LogFollower,
    private readonly commitFormat: number,
  ) {}

  async execute<State, Event, Receipt>(
    kind: StreamKind<State, Event, Receipt>,
    command: Command<State, Event>,
  ): Promise<Executed<State, Receipt>> {
    const { stream, commandId = newId(), inputDigest } = command;
    const giveUpAt = performance.now() + LOG_TIMEOUT_MS;
    let caughtUp = false;
    for (;;) {
      const known = this.streams.command(commandId);
      if (known) {
        if (known.stream !== stream || known.inputDigest !== inputDigest) throw keyReused();
        return { state: this.streams.stateOf(kind, stream), receipt: known.receipt as Receipt };
      }
      // Prepare before entering the stream's queue, so that a store that is down holds up no other command.
      if (command.prepare) await command.prepare(this.streams.stateOf(kind, stream));
      const attempt = await this.enqueue(stream, () => {
        if (this.streams.command(commandId)) return 'proposed';
        if (performance.now() > giveUpAt) throw logUnavailable();
        return this.attempt(kind, command, commandId);
      });
      if (attempt === 'proposed') continue;
      if (caughtUp && attempt instanceof Refusal) throw attempt;
      if (caughtUp) return { state: this.streams.stateOf(kind, stream), receipt: undefined };
      // An answer that writes nothing is not checked by the log, so it must not rest on an old state.
      await this.follower.catchUp(stream);
      caughtUp = true;
    }
  }

  /** Tries a command of the server's own once. If another commit gets to the stream first, the command is dropped. */
  async executeOnce<State, Event>(
    kind: StreamKind<State, Event>,
    command: Command<State, Event>,
  ): Promise<void> {
    await this.enqueue(command.stream, () => this.attempt(kind, command));
  }

  /** Writes a stream that closes with its first commit. It returns false if the log remembers a stream of that name. */
  async appendClosedStream(stream: string, events: unknown[]): Promise<boolean> {
    while (!this.follower.reader.isClosed(stream)) {
      const commit = this.nextCommit(stream, events, { commandId: newId(), now: Date.now(), closes: true });
      if (await this.follower.propose(commit)) return true;
    }
    return false;
  }

  /** Runs this node's commands for a stream one after the other, since all but one would lose a race. */
  private enqueue(stream: string, work: () => Attempt | Promise<Attempt>): Promise<Attempt> {
    const turn = (this.queues.get(stream) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (this.queues.get(stream) === done) this.queues.delete(stream);
    };
    const done = turn.then(release, release);
    this.queues.set(stream, done);
    return turn;
  }

  private async attempt<State, Event>(
    kind: StreamKind<State, Event>,
    command: Command<State, Event>,
    commandId = command.commandId ?? newId(),
  ): Promise<Attempt> {
    const { stream, inputDigest } = command;
    for (let reading; (reading = command.prepare?.(this.streams.stateOf(kind, stream)));) await reading;
    const now = this.streams.timeOf(stream);
    const events = command.decide(this.streams.stateOf(kind, stream), now);
    if (events instanceof Refusal) return events;
    if (events.length === 0) return 'nothingToDo';

    const head = this.streams.headOf(stream);
    // Stream ids derive from keys, so a closed one can only be asked for again under an old key.
    if (head?.closes ?? this.follower.reader.isClosed(stream)) return keyReused();
    const closes = kind.isClosed?.(events) ?? false;
    await this.follower.propose(this.nextCommit(stream, events, { commandId, inputDigest, now, closes }));
    return 'proposed';
  }

  private nextCommit(
    stream: string,
    events: unknown[],
    {
      commandId,
      inputDigest,
      now,
      closes,
    }: { commandId: string; inputDigest?: string; now: number; closes: boolean },
  ): Commit {
    const head = this.streams.headOf(stream);
    return {
      format: this.commitFormat,
      stream,
      version: (head?.version ?? 0) + 1,
      commitId: newId(),
      parentCommitId: head?.commitId ?? null,
      commandId,
      inputDigest,
      at: new Date(now).toISOString(),
      readOffset: head ? undefined : this.follower.readOffsetOf(stream),
      closes: closes || undefined,
      events,
    };
  }
}
