import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** The bytes come from `crypto.getRandomValues`, which a page also has on plain HTTP. */
export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}
