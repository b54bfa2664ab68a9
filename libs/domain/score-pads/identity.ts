import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const PAD_SECRET_BYTES = 16;
const ID_LENGTH = 24;

/**
 * A pad's id is a digest of its keeper's secret. So a device knows the link before it has a connection, the server
 * stores no secret, and nobody else can take over the link of a pad that the server has forgotten.
 */
export function padIdOf(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(`score pad ${secret}`))).slice(0, ID_LENGTH);
}

export function padPathOf(id: string): string {
  return `/pad/${id}`;
}
