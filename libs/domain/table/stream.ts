export const TABLE_STREAM_PREFIX = 'table-';

export function tableStream(tableId: string): string {
  return TABLE_STREAM_PREFIX + tableId;
}

/** Null for a stream of another kind. */
export function tableIdOf(stream: string): string | null {
  return stream.startsWith(TABLE_STREAM_PREFIX) ? stream.slice(TABLE_STREAM_PREFIX.length) : null;
}
