import { invalidInput, type Refusal } from '@gaigel/refusal';
import { type HandEvent, parseHandRecord, printMove, refereeRecord } from '@gaigel/rules';

const STREAM_PREFIX = 'import-';
const REMOVAL_PREFIX = 'removal-';

/** So many of the longest hands still fit into one request. */
export const RECORDS_PER_REQUEST = 25;

/** The only event of its stream. */
export interface HandImported {
  type: 'HandImported';
  /** From `CardsDealt` to `HandEnded`, as the referee found them. */
  events: HandEvent[];
  /** Null if 0.1.0 wrote the event and the importer named no seat. */
  importerId: string | null;
  /** The seat that the importer says was theirs. */
  own: { seat: number; playerId: string; isBot: boolean } | null;
}

/** Who took an imported hand out again. */
export type Remover = 'importer' | 'moderator';

/**
 * The only event of its stream, since the import's own is closed. The two streams may be in different partitions, so a
 * reader can meet the removal first.
 */
export interface ImportRemoved {
  type: 'ImportRemoved';
  by: Remover;
}

export function removalStream(handId: string): string {
  return REMOVAL_PREFIX + handId;
}

/** The hand's id, or null for a stream of another kind. */
export function removedIdOf(stream: string): string | null {
  return stream.startsWith(REMOVAL_PREFIX) ? stream.slice(REMOVAL_PREFIX.length) : null;
}

export function importStream(handId: string): string {
  return STREAM_PREFIX + handId;
}

/** The hand's id, or null for a stream of another kind. */
export function importIdOf(stream: string): string | null {
  return stream.startsWith(STREAM_PREFIX) ? stream.slice(STREAM_PREFIX.length) : null;
}

/** The events of a record that is well formed, legal and played to its end. */
export function refereeImport(json: unknown, ownSeat: number | null): HandEvent[] | Refusal {
  const record = parseHandRecord(json);
  if (!record.ok) return invalidInput('records', record.message);
  const { events, illegal } = refereeRecord(record);
  if (illegal) {
    const move = printMove(illegal.seat, illegal.move);
    return invalidInput(
      'records',
      `The move at index ${illegal.index}, "${move}", is illegal. ${illegal.message}`,
    );
  }
  if (events.at(-1)?.type !== 'HandEnded') {
    return invalidInput(
      'records',
      'The hand has not ended after its last move. Only finished hands are archived.',
    );
  }
  const { players } = record.deal.options;
  if (ownSeat !== null && (ownSeat < 0 || ownSeat >= players)) {
    return invalidInput('seat', `This hand has the seats 0 to ${players - 1}, not ${ownSeat}.`);
  }
  return events;
}
