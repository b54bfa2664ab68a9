import { ChildProcess } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { reportDamage, StorageDamagedError } from '@gaigel/damage';
import { StoreUnavailableError } from '@gaigel/store';
import { type Call, type CallMessage, type Reply, type ReplyMessage, valueOf } from './calls';

type Host = Worker | ChildProcess;

/**
 * Calls the services of another thread or process, which answers with `serveCalls`. That host starts at the first
 * call, and again at the next one after a crash.
 */
export class RemoteServices {
  private readonly waiting = new Map<number, (reply: Reply | null) => void>();
  private host: Host | null = null;
  private lastId = 0;
  private isClosed = false;

  constructor(
    private readonly name: string,
    private readonly createHost: () => Host,
  ) {}

  /** Starts the host ahead of the first call. */
  start(): this {
    this.host ??= this.watched(this.createHost());
    return this;
  }

  async call<Value>(call: Call): Promise<Value> {
    if (this.isClosed) throw new StoreUnavailableError('The store is closed.');
    const host = this.start().host!;
    const message: CallMessage = { id: ++this.lastId, call };
    if (host instanceof ChildProcess) host.send(message);
    else host.postMessage(message);
    const reply = await new Promise<Reply | null>((resolve) => this.waiting.set(message.id, resolve));
    if (reply === null) throw new StoreUnavailableError(`The ${this.name} has stopped.`);
    try {
      return valueOf(reply as Reply<Value>);
    } catch (error) {
      // The alarm about damage does not leave a process, so it is raised again here.
      if (error instanceof StorageDamagedError) reportDamage(error.finding);
      throw error;
    }
  }

  /** Refuses further calls, and ends the host at once or after `lastCall`. */
  async close(lastCall?: Call): Promise<void> {
    const finished = lastCall && this.host ? this.call(lastCall) : undefined;
    this.isClosed = true;
    try {
      await finished;
    } finally {
      const { host } = this;
      if (!(host instanceof ChildProcess)) await host?.terminate();
      else if (host.kill('SIGKILL')) await new Promise((resolve) => host.once('exit', resolve));
    }
  }

  private watched(host: Host): Host {
    const lost = (): void => {
      if (this.host !== host) return;
      this.host = null;
      for (const resolve of this.waiting.values()) resolve(null);
      this.waiting.clear();
    };
    const events: EventEmitter = host;
    events.on('error', lost).on('exit', lost);
    events.on('message', ({ id, reply }: ReplyMessage) => {
      this.waiting.get(id)?.(reply);
      this.waiting.delete(id);
    });
    return host;
  }
}
