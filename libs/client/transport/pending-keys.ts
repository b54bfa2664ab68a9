import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { DealStorage } from '../common/storage';
import { isFailure, isTemporary } from '../common/errors';
import { newKey } from './api';
import type { Connection } from './connection';

/** Identifies an account mutation without any of its secrets. */
export type AccountRequest = [mutation: string, name?: string];

interface Slot {
  item: string;
  digest: string;
}

/**
 * Maps each key to the client that is sending it. Clients can share a storage, and one must not take over
 * another's request.
 */
const senders = new Map<string, PendingKeys>();

/**
 * Keeps each account mutation's latest idempotency key until it has an answer. So a person who tries again after
 * the client has given up, or after a reload, still repeats the first attempt.
 */
export class PendingKeys {
  constructor(
    private readonly storage: DealStorage,
    private readonly connection: Connection,
  ) {}

  has(request: AccountRequest): boolean {
    return this.keyIn(this.slotOf(request)) !== null;
  }

  async use<Answer>(request: AccountRequest, send: (key: string) => Promise<Answer>): Promise<Answer> {
    const slot = this.slotOf(request);
    const kept = this.keyIn(slot);
    if (kept !== null && (senders.get(kept) ?? this) === this) {
      try {
        return await this.attempt(slot, kept, send);
      } catch (error) {
        // The key is too old, or was sent with another password: this is a new request after all.
        if (!isFailure(error, 'KEY_REUSED')) throw error;
      }
    }
    return this.attempt(slot, newKey(), send);
  }

  private async attempt<Answer>(
    slot: Slot,
    key: string,
    send: (key: string) => Promise<Answer>,
  ): Promise<Answer> {
    let isOutcomeKnown = true;
    senders.set(key, this);
    this.save(slot, key);
    try {
      return await send(key);
    } catch (error) {
      isOutcomeKnown = !isTemporary(error) && !isFailure(error, 'STOPPED', 'UNEXPECTED');
      throw error;
    } finally {
      senders.delete(key);
      if (isOutcomeKnown && this.keyIn(slot) === key) this.save(slot, null);
    }
  }

  /** A key belongs to the token that it was sent with. */
  private slotOf([mutation, name]: AccountRequest): Slot {
    const digest = bytesToHex(sha256(utf8ToBytes(JSON.stringify([this.connection.token, name]))));
    return { item: `gaigel.unanswered.${mutation}`, digest };
  }

  private keyIn({ item, digest }: Slot): string | null {
    try {
      const [keptDigest, key] = this.storage.getItem(item)?.split(' ') ?? [];
      return keptDigest === digest ? (key ?? null) : null;
    } catch {
      return null;
    }
  }

  private save({ item, digest }: Slot, key: string | null): void {
    try {
      if (key === null) this.storage.removeItem(item);
      else this.storage.setItem(item, `${digest} ${key}`);
    } catch {
      // With a full or forbidden storage, the key still serves the client's own retries.
    }
  }
}
