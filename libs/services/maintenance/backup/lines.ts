/** This is far above the longest record or document, even if every byte of a record had to be escaped. */
export const MAX_LINE_BYTES = 8 * 2 ** 20;

const LINE_FEED = 0x0a;

export class LineTooLongError extends Error {
  constructor() {
    super(`a line of more than ${MAX_LINE_BYTES / 2 ** 20} MiB`);
  }
}

/** Node's own line reader has no limit: a small gzipped file could fill the memory with a single line. */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(LINE_FEED, start);
      const piece = chunk.subarray(start, end === -1 ? undefined : end);
      pieces.push(piece);
      bytes += piece.length;
      if (bytes > MAX_LINE_BYTES) throw new LineTooLongError();
      if (end === -1) break;
      yield Buffer.concat(pieces).toString();
      [pieces, bytes, start] = [[], 0, end + 1];
    }
  }
  if (bytes > 0) yield Buffer.concat(pieces).toString();
}
