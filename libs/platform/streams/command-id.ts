import { hash } from 'node:crypto';
import { Refusal } from '@gaigel/kernel';

export const MAX_KEY_LENGTH = 128;

/** A hash that stands for its parts, so that nothing that a client typed reaches the log. */
export function opaqueId(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 20);
}

export interface Identity {
  commandId?: string;
  inputDigest?: string;
}

/**
 * Derives a command's id from the caller's idempotency key. Each caller has keys of their own. Without a key, a
 * request is carried out each time it arrives.
 */
export function identify(callerId: string, key: string | null, input: unknown): Identity {
  if (key === null) return {};
  if (key.length === 0 || key.length > MAX_KEY_LENGTH) {
    throw new Refusal('INVALID_INPUT', `A key has 1 to ${MAX_KEY_LENGTH} characters.`, { field: 'key' });
  }
  // The key is part of the digest, or the log would confirm a guess at typed input.
  return { commandId: opaqueId('command', callerId, key), inputDigest: opaqueId(key, input) };
}
