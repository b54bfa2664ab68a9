import { Refusal } from '@gaigel/refusal';
import type { ArchivedHand } from '../common/finished-hand';

const SORT_KEY = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z \d{6,} ./;

export class InvalidCursorError extends Refusal {
  constructor() {
    super('INVALID_CURSOR', 'This is not a cursor from this list.');
  }
}

/**
 * A key that is unique and is made from the events alone, so that a cursor outlives a rebuild. The hand's number
 * orders the hands that bots finish within one millisecond.
 */
export function sortKeyOf({
  endedAt,
  handNumber,
  id,
}: Pick<ArchivedHand, 'endedAt' | 'handNumber' | 'id'>): string {
  return `${new Date(endedAt).toISOString()} ${String(handNumber).padStart(6, '0')} ${id}`;
}

export function toCursor(sortKey: string): string {
  return Buffer.from(sortKey).toString('base64url');
}

export function fromCursor(cursor: string): string {
  const sortKey = Buffer.from(cursor, 'base64url').toString();
  if (!SORT_KEY.test(sortKey) || toCursor(sortKey) !== cursor) throw new InvalidCursorError();
  return sortKey;
}
