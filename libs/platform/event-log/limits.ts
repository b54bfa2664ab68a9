/**
 * The limit is below the megabyte that a Kafka broker takes by default. SQLite has the same limit, so that a log can
 * move to Kafka.
 */
export const MAX_RECORD_BYTES = 900_000;

/** Returns the record's size in bytes, or throws if the record may not be appended. */
export function checkAppend(partitions: number, partition: number, key: string, value: string): number {
  if (!Number.isInteger(partition) || partition < 0 || partition >= partitions) {
    throw new RangeError(`The log has ${partitions} partitions, and none numbered ${partition}.`);
  }
  const bytes = Buffer.byteLength(key) + Buffer.byteLength(value);
  if (bytes > MAX_RECORD_BYTES) {
    throw new RangeError(`A record of ${bytes} bytes is over the limit of ${MAX_RECORD_BYTES}.`);
  }
  return bytes;
}

export function checkFollow(partitions: number, from: readonly number[]): void {
  if (from.length !== partitions || !from.every((offset) => Number.isInteger(offset) && offset >= 0)) {
    throw new RangeError(`Following takes one offset for each of the log's ${partitions} partitions.`);
  }
}
