import { Refusal } from '@gaigel/refusal';
import type { Change, DocumentStore, Filter } from '@gaigel/store';
import type { AccessLog } from './access-log';
import {
  type Account,
  accountCollection,
  isBehind,
  type Tombstone,
  tombstoneOf,
  unlessErased,
} from './account';
import { blockCollection, removeBlocksOf } from './blocks';
import { nameTaken, requireFreeName } from './name-holders';
import { removeTextsOf, textCollection } from './texts';

const ATTEMPTS = 20;
const ERASURES_PER_PURGE = 200;
const SLOW_PURGE_MS = 250;
const SHARE_OF_TIME_FOR_PURGES = 0.01;

/**
 * Keeps the accounts. The store decides and the log follows: a change that ends sessions is stored together
 * with a mark that the log lacks it, so a crash between the two writes leaves a job, not a contradiction.
 */
export class AccountRepository {
  private nextPurgeAt = 0;

  constructor(
    private readonly store: DocumentStore,
    private readonly accessLog: AccessLog,
  ) {}

  /** A store from an older backup must undo no revocation, ban or erasure, so the account first catches up. */
  async byId(id: string): Promise<Account | null> {
    for (;;) {
      // Asked before the store. Otherwise a change in between would give an old password the new generation.
      const logged = this.accessLog.of(id);
      const account = unlessErased(await this.store.get(accountCollection, id));
      if (account === null || !isBehind(account, logged)) return account;
      const { generation, status } = logged;
      await this.write(status === 'erased' ? tombstoneOf(account) : { ...account, generation, status });
    }
  }

  byNameKey(nameKey: string): Promise<Account | null> {
    return this.findOne({ 'login.nameKey': nameKey });
  }

  bySignUpKey(keyHash: string): Promise<Account | null> {
    return this.findOne({ 'signUp.keyHash': keyHash });
  }

  async add(account: Account): Promise<Account> {
    await requireFreeName(this.store, account, null);
    const outcome = await this.store.commit([
      { kind: 'insert', collection: accountCollection, document: account },
    ]);
    if (outcome === 'conflict') throw nameTaken();
    return account;
  }

  /** `change` is called again if another got there first. When this resolves, the log has the change too. */
  async update<Changed extends Account | Tombstone>(
    id: string,
    change: (account: Account | null) => Changed | Promise<Changed>,
  ): Promise<Changed> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const before = await this.byId(id);
      const changed = await change(before);
      const account = unlessErased(changed);
      if (account) await requireFreeName(this.store, account, before);
      // With the log known to be away, nothing is begun.
      if (changed.unpublished) await this.accessLog.catchUp(id);

      const after = await this.write(changed);
      if (after) {
        if (after.unpublished) await this.publish(after);
        return after;
      }
      // If nobody else has changed the account, the conflict was over its name.
      if ((await this.byId(id))?.revision === changed.revision) throw nameTaken();
    }
    throw new Refusal('UNAVAILABLE', 'The account is being changed from elsewhere. Try again.', {
      retryAfterMs: 500,
    });
  }

  /** Every step is safe to repeat, and the mark goes last. */
  async publish(document: Account | Tombstone): Promise<void> {
    const { _id, revision } = document;
    await this.accessLog.publish(_id, document);
    if (document.status !== 'erased') {
      // On a conflict the later change has kept the mark, and answers for it.
      await this.store.commit([replacing({ ...document, unpublished: undefined }, revision)]);
      return;
    }
    // Until then the marked tombstone stays, and `Reconciler` comes back to it.
    if (performance.now() >= this.nextPurgeAt) await this.purge(_id);
  }

  /** Whether the account is erased. If so, the log knows it when this resolves. */
  async confirmErasure(id: string): Promise<boolean> {
    const document = await this.store.get(accountCollection, id);
    if (document?.status === 'erased') await this.accessLog.publish(id, document);
    else await this.accessLog.catchUp(id);
    return this.accessLog.of(id).status === 'erased';
  }

  private async findOne(where: Filter): Promise<Account | null> {
    const [found] = await this.store.find(accountCollection, { where, limit: 1 });
    const account = unlessErased(found);
    return account && isBehind(account, this.accessLog.of(account._id)) ? this.byId(account._id) : account;
  }

  /** Null on a conflict. */
  private async write<Changed extends Account | Tombstone>(changed: Changed): Promise<Changed | null> {
    const after = { ...changed, revision: changed.revision + 1 };
    const changes = [replacing(after, changed.revision)];
    if (after.status === 'erased') changes.push(removeTextsOf(after._id), ...removeBlocksOf(after._id));
    return (await this.store.commit(changes)) === 'applied' ? after : null;
  }

  /** On SQLite this holds up every other write, and anybody can make a guest and erase it. So slow purges are rationed. */
  private async purge(erasedId: string): Promise<void> {
    const marked = await this.store.find(accountCollection, {
      where: { unpublished: true },
      limit: ERASURES_PER_PURGE,
    });
    const waiting = marked.map(({ _id }) => _id).filter((id) => this.accessLog.of(id).status === 'erased');
    const ids = [...new Set([erasedId, ...waiting])];
    // Once more, for a line that was on its way during the erasure.
    await this.store.commit(ids.map((id) => removeTextsOf(id)));

    const started = performance.now();
    await this.store.purge([accountCollection, textCollection, blockCollection]);
    const tookMs = performance.now() - started;
    this.nextPurgeAt = tookMs > SLOW_PURGE_MS ? started + tookMs / SHARE_OF_TIME_FOR_PURGES : 0;
    await this.store.commit([{ kind: 'remove', collection: accountCollection, where: { _id: { in: ids } } }]);
  }
}

function replacing(document: Account | Tombstone, revision: number): Change {
  return { kind: 'replace', collection: accountCollection, document, expect: { revision } };
}
