import { setTimeout as sleep } from 'node:timers/promises';
import type { LiveNode } from '@gaigel/live';
import { Refusal } from '@gaigel/refusal';
import { type DocumentStore, StoreUnavailableError } from '@gaigel/store';
import type { AccessLog } from './access-log';
import { accountCollection, tombstoneOf } from './account';
import type { AccountBook } from './account-book';

const ROUND_MS = 2000;
const ACCOUNTS_PER_READ = 500;

/** Brings the store and the log together again after a crash, an outage or a restore. Every node runs it. */
export class Recovery {
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;

  constructor(
    private readonly node: LiveNode,
    private readonly store: DocumentStore,
    private readonly accessLog: AccessLog,
    private readonly book: AccountBook,
  ) {
    this.running = this.run(this.stopping.signal);
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.running;
  }

  private async run(signal: AbortSignal): Promise<void> {
    let hasCompared = false;
    while (!signal.aborted) {
      try {
        if (this.node.isReady) {
          if (!hasCompared) await this.adoptWhatTheLogKnows();
          hasCompared = true;
          await this.publishWhatTheLogLacks();
        }
      } catch (error) {
        const isOutage = error instanceof StoreUnavailableError || error instanceof Refusal;
        if (!isOutage) this.node.logger.error({ err: error }, 'Changes to accounts could not be finished');
      }
      await sleep(hasCompared ? ROUND_MS : ROUND_MS / 10, undefined, { signal }).catch(() => undefined);
    }
  }

  private async publishWhatTheLogLacks(): Promise<void> {
    const where = { unpublished: true };
    for (const document of await this.store.find(accountCollection, { where, limit: ACCOUNTS_PER_READ })) {
      await this.book.publish(document);
    }
  }

  /** The log is ahead only of a store from an older backup. That must undo no ban and no erasure. */
  private async adoptWhatTheLogKnows(): Promise<void> {
    const all = this.accessLog.all();
    for (let from = 0; from < all.length; from += ACCOUNTS_PER_READ) {
      const logged = new Map(all.slice(from, from + ACCOUNTS_PER_READ));
      const stored = await this.store.find(accountCollection, { where: { _id: { in: [...logged.keys()] } } });
      for (const document of stored) {
        const { generation, status } = logged.get(document._id)!;
        if (document.status === 'erased' || document.generation >= generation) continue;
        await this.book.update(document._id, (account) => {
          if (account === null) throw new Refusal('NOT_FOUND', 'Another node has erased the account.');
          if (account.generation >= generation) return account;
          return status === 'erased' ? tombstoneOf(account) : { ...account, generation, status };
        });
      }
    }
  }
}
