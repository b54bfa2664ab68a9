import { randomBytes } from 'node:crypto';
import { invalidInput } from '@gaigel/refusal';
import { hash, verify } from '@node-rs/argon2';
import { isFarTooLong } from './typed-text';

export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

/**
 * The cost of Argon2id, which is the library's default algorithm. A hash names its own cost, so this can be
 * raised at any time.
 */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let lastQueued: Promise<unknown> = Promise.resolve();

/**
 * Runs hashes one at a time. Many at once would fill Node's thread pool, and the check of a move's token
 * would wait.
 */
function enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lastQueued.then(work);
  lastQueued = result.catch(() => undefined);
  return result;
}

/** Keyboards differ in how they compose an umlaut. */
function normalized(password: string): string {
  return password.normalize('NFKC');
}

function hasAllowedLength(password: string): boolean {
  if (isFarTooLong(password, PASSWORD_LENGTH.max)) return false;
  const { length } = Array.from(password.normalize('NFC'));
  return length >= PASSWORD_LENGTH.min && length <= PASSWORD_LENGTH.max;
}

/** Rejects with a `Refusal` that names the field. */
export async function hashPassword(password: string, field: string): Promise<string> {
  if (!hasAllowedLength(password)) {
    const { min, max } = PASSWORD_LENGTH;
    throw invalidInput(field, `A password has ${min} to ${max} characters.`, 'PASSWORD_LENGTH');
  }
  return enqueue(() => hash(normalized(password), COST));
}

/** This takes as long without a hash as with one, so the time does not reveal whether an account exists. */
export async function isPassword(password: string, passwordHash: string | undefined): Promise<boolean> {
  if (!hasAllowedLength(password)) return false;
  if (passwordHash !== undefined) return enqueue(() => verify(passwordHash, normalized(password)));
  await enqueue(() => hash(normalized(password), COST));
  return false;
}

export function randomPassword(): string {
  return randomBytes(15).toString('base64url');
}
