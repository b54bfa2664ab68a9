import { randomBytes } from 'node:crypto';
import { invalidInput } from '@gaigel/refusal';
import { hash, verify } from '@node-rs/argon2';
import { isFarTooLong } from './typed-text';

export const PASSWORD_LENGTH = { shortest: 8, longest: 128 } as const;

/** For Argon2id, the library's default. A hash names its own cost, so this can be raised at any time. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let lastInLine: Promise<unknown> = Promise.resolve();

/** Hashes run in Node's own threads. Many at once would fill them all, and the check of a move's token would wait. */
function inLine<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lastInLine.then(work);
  lastInLine = result.catch(() => undefined);
  return result;
}

/** Keyboards differ in how they compose an umlaut. */
function regular(password: string): string {
  return password.normalize('NFKC');
}

function hasAllowedLength(password: string): boolean {
  if (isFarTooLong(password, PASSWORD_LENGTH.longest)) return false;
  const { length } = Array.from(password.normalize('NFC'));
  return length >= PASSWORD_LENGTH.shortest && length <= PASSWORD_LENGTH.longest;
}

/** Rejects with a `Refusal` that names the field. */
export async function hashPassword(password: string, field: string): Promise<string> {
  if (!hasAllowedLength(password)) {
    const { shortest, longest } = PASSWORD_LENGTH;
    throw invalidInput(field, `A password has ${shortest} to ${longest} characters.`, 'PASSWORD_LENGTH');
  }
  return inLine(() => hash(regular(password), COST));
}

/** It takes as long without a hash as with one, so the time does not tell whether an account exists. */
export async function isPassword(password: string, passwordHash: string | undefined): Promise<boolean> {
  if (!hasAllowedLength(password)) return false;
  if (passwordHash !== undefined) return inLine(() => verify(passwordHash, regular(password)));
  await inLine(() => hash(regular(password), COST));
  return false;
}

export function randomPassword(): string {
  return randomBytes(15).toString('base64url');
}
