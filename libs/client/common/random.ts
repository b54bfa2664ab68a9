import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** From `crypto.getRandomValues`, which a page has on plain HTTP too. */
export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}
