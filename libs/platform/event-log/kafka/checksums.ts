// @ts-expect-error kafkajs has no types for its internals, which is why its version is pinned.
import untypedCrc32c from 'kafkajs/src/protocol/recordBatch/crc32C/index.js';
// @ts-expect-error This internal has no types either.
import untypedFetchResponse from 'kafkajs/src/protocol/requests/fetch/v11/response.js';

export const crc32c = untypedCrc32c as (bytes: Buffer) => number;
const fetchResponse = untypedFetchResponse as { decode: (response: Buffer) => Promise<unknown> };
const { decode } = fetchResponse;

/** The byte positions of the fields of a record batch. The checksum covers all that follows it. */
export const BATCH = { length: 8, afterLength: 12, magic: 16, checksum: 17, afterChecksum: 21, records: 61 };
export const BATCH_MAGIC = 2;
/** The size of a partition's header in a response: its number, an error code and three offsets. */
const PARTITION_HEAD_BYTES = 30;
const ABORTED_TRANSACTION_BYTES = 16;

export class CorruptBatchError extends Error {
  constructor(partition: number) {
    super(`records of partition ${partition} do not match their checksum`);
  }
}

/** The last batch may be cut off by the size of the fetch. The next fetch begins with it. */
function checkBatches(batches: Buffer, partition: number): void {
  for (let at = 0; at + BATCH.records <= batches.length;) {
    const end = at + BATCH.afterLength + batches.readInt32BE(at + BATCH.length);
    if (end > batches.length) return;
    const isIntact =
      end >= at + BATCH.records &&
      batches[at + BATCH.magic] === BATCH_MAGIC &&
      batches.readUInt32BE(at + BATCH.checksum) === crc32c(batches.subarray(at + BATCH.afterChecksum, end));
    if (!isIntact) throw new CorruptBatchError(partition);
    at = end;
  }
}

/** Walks a fetch response of version 11, which is what kafkajs asks every broker since Kafka 2.3 for. */
function checkResponse(response: Buffer): void {
  // The throttle time, an error code and the session come first.
  let at = 10;
  const readCount = (): number => Math.max(0, response.readInt32BE((at += 4) - 4));
  const skip = (bytes: number): void => void (at += bytes);
  for (let topics = readCount(); topics > 0; topics--) {
    skip(2 + response.readInt16BE(at));
    for (let partitions = readCount(); partitions > 0; partitions--) {
      const partition = response.readInt32BE(at);
      skip(PARTITION_HEAD_BYTES);
      // The preferred replica follows the aborted transactions.
      skip(readCount() * ABORTED_TRANSACTION_BYTES + 4);
      const size = readCount();
      checkBatches(response.subarray(at, at + size), partition);
      skip(size);
    }
  }
}

async function checkAndDecode(response: Buffer): Promise<unknown> {
  checkResponse(response);
  return decode(response);
}

/**
 * Makes kafkajs verify checksums, which it ignores. A broker sends its files as they are, and leaves the check to the
 * client.
 */
export function verifyChecksums(): void {
  fetchResponse.decode = checkAndDecode;
}
