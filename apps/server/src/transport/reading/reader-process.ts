import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { reportDamage, StorageDamagedError } from '@gaigel/damage';
import type { Settings } from '@gaigel/settings';
import { StoreUnavailableError } from '@gaigel/store';
import { type Call, type Reply, valueOf } from '../../core/threads/calls';

export interface ReaderSetup {
  storage: Settings['storage'];
  partitions: number;
  /** The key, in base64url, that encrypts cursors which hold offsets of the log. */
  cursorKey: string;
}

export type ToReader = { setup: ReaderSetup } | { id: number; call: Call };
export type FromReader = { id: number; reply: Reply };

/**
 * Manages the reader's child process. It is a process and not a thread, because V8 collects every thread's garbage
 * in shared helper threads. Those run at full priority, and on a small machine they would take the cores from the
 * tables.
 */
export class ReaderProcess {
  private readonly waiting = new Map<number, (reply: Reply | null) => void>();
  private child: ChildProcess | null;
  private lastId = 0;
  private isClosed = false;

  /**
   * The process starts at once, because a fork takes longer the larger the server has grown. After a crash, the
   * next call starts it again.
   */
  constructor(private readonly setup: ReaderSetup) {
    this.child = this.start();
  }

  async call<Value>(call: Call): Promise<Value> {
    if (this.isClosed) throw new StoreUnavailableError('The store is closed.');
    const id = ++this.lastId;
    const reply = await new Promise<Reply | null>((resolve) => {
      this.waiting.set(id, resolve);
      (this.child ??= this.start()).send({ id, call } satisfies ToReader);
    });
    if (reply === null) throw new StoreUnavailableError('The reader has stopped.');
    try {
      return valueOf(reply as Reply<Value>);
    } catch (error) {
      // The reader's own alarm about damage does not reach this process, so it is raised again here.
      if (error instanceof StorageDamagedError) reportDamage(error.message);
      throw error;
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const { child } = this;
    // The process only reads, so killing it loses nothing.
    if (child?.kill('SIGKILL')) await new Promise((resolve) => child.once('exit', resolve));
  }

  private start(): ChildProcess {
    const child = fork(join(import.meta.dirname, 'reader.js'), {
      execArgv: ['--single-threaded-gc'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const lost = (): void => {
      if (this.child !== child) return;
      this.child = null;
      for (const resolve of this.waiting.values()) resolve(null);
      this.waiting.clear();
    };
    child.on('error', lost).on('exit', lost);
    child.on('message', ({ id, reply }: FromReader) => {
      this.waiting.get(id)?.(reply);
      this.waiting.delete(id);
    });
    child.send({ setup: this.setup } satisfies ToReader);
    return child;
  }
}
