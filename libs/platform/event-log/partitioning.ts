export const DEFAULT_PARTITIONS = 12;

const SEED = 0x9747b28c;
const MIX = 0x5bd1e995;

/** kafkajs has this hash too, but in 64-bit arithmetic, which is slow for something done to every record. */
function murmur2(bytes: Buffer): number {
  const tailLength = bytes.length % 4;
  const tailStart = bytes.length - tailLength;
  let hash = SEED ^ bytes.length;
  for (let at = 0; at < tailStart; at += 4) {
    const word = Math.imul(bytes.readInt32LE(at), MIX);
    hash = Math.imul(hash, MIX) ^ Math.imul(word ^ (word >>> 24), MIX);
  }
  if (tailLength > 0) hash = Math.imul(hash ^ bytes.readUIntLE(tailStart, tailLength), MIX);
  hash = Math.imul(hash ^ (hash >>> 13), MIX);
  return hash ^ (hash >>> 15);
}

/**
 * The partition in which Kafka's Java client would put the key. Stored logs depend on this function, so it never
 * changes.
 */
export function partitionOf(key: string, partitions: number): number {
  return (murmur2(Buffer.from(key)) & 0x7fffffff) % partitions;
}
