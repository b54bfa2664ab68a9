import { hash, randomUUID } from 'node:crypto';
import { invalidInput } from '@gaigel/refusal';
import { MAX_KEY_LENGTH, opaqueId } from '@gaigel/streams';
import type { Account, Receipt } from './account';
import { tokenTime } from './tokens';

/** A retry can return a token, so the key is a secret. These limits rule out counters, clocks and constants. */
export const ACCOUNT_KEY = { minLength: 20, maxLength: MAX_KEY_LENGTH, minDistinctCharacters: 6 } as const;

/** How long a retry is accepted if it also needs a token or a password. */
export const RETRY_WINDOW_MS = 24 * 3600_000;
/** How long a retry is accepted if it needs only the key and a public name. */
export const BARE_RETRY_WINDOW_MS = 10 * 60_000;
const MAX_RECEIPTS = 8;

/** An account mutation under its idempotency key. The input leaves out passwords, which only Argon2 may hash. */
export class KeyedRequest {
  /** Only the sender knows the secret, and it is the same in each retry. */
  readonly secret: string;
  /** This is null if the request has no key. */
  readonly keyHash: string | null;
  private readonly inputDigest: string;

  constructor(key: string | null, ...input: unknown[]) {
    checkKey(key);
    this.secret = key ?? randomUUID();
    this.keyHash = key === null ? null : hash('sha256', key, 'base64url');
    this.inputDigest = opaqueId(this.secret, input);
  }

  receiptOn({ receipts }: Account): Receipt | undefined {
    return receipts?.find(({ keyHash }) => keyHash === this.keyHash);
  }

  /** Whether this request repeats the receipt's within the window, with no revocation in between. */
  repeats(receipt: Receipt, account: Account, windowMs = RETRY_WINDOW_MS): boolean {
    // A clock that is set back must not keep the window open.
    const isInTime = Math.abs(tokenTime() - Date.parse(receipt.at)) < windowMs;
    return isInTime && receipt.inputDigest === this.inputDigest && receipt.generation === account.generation;
  }

  receipt(before: Account, after: Account): Receipt | undefined {
    const { keyHash, inputDigest } = this;
    if (keyHash === null) return undefined;
    const at = new Date(tokenTime()).toISOString();
    return { keyHash, inputDigest, at, formerGeneration: before.generation, generation: after.generation };
  }

  /** The receipt is in the account's own document, so it is stored together with the change or not at all. */
  withReceipt(before: Account, after: Account): Account {
    const receipt = this.receipt(before, after);
    return receipt
      ? { ...after, receipts: [receipt, ...(after.receipts ?? [])].slice(0, MAX_RECEIPTS) }
      : after;
  }
}

/** Throws a `Refusal` if the key is easy to guess. */
export function checkKey(key: string | null): void {
  if (key === null) return;
  const { minLength, maxLength, minDistinctCharacters } = ACCOUNT_KEY;
  if (key.length >= minLength && key.length <= maxLength && new Set(key).size >= minDistinctCharacters)
    return;
  throw invalidInput(
    'key',
    `The key of an account mutation is a secret of ${minLength} to ${maxLength} random characters, such as a UUID.`,
  );
}
