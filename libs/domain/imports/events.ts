// Each of these events is the only one of its stream. The streams of a hand may be in different partitions, so a
// reader can meet them in any order.
import type { HandEvent } from '@gaigel/rules';
import type { ImportDetails } from './details';

const STREAM_PREFIX = 'import-';
const REMOVAL_PREFIX = 'removal-';

/** The seat that an importer says was theirs. */
export interface OwnSeat {
  seat: number;
  playerId: string;
  isBot: boolean;
}

export interface HandImported {
  type: 'HandImported';
  /** The events from `CardsDealt` to `HandEnded`, as the referee produced them. */
  events: HandEvent[];
  /** This is null if 0.1.0 wrote the event and the importer named no seat. */
  importerId: string | null;
  own: OwnSeat | null;
  /** This is missing if 0.1.0 wrote the event. */
  details?: ImportDetails;
}

/** A player imported a hand that was there already, and named a seat that was free. */
export interface SeatClaimed extends OwnSeat {
  type: 'SeatClaimed';
}

/** An importer took their import back, and the hand stays for the others. */
export interface ImportWithdrawn {
  type: 'ImportWithdrawn';
  /** The numbers of their claims, and 0 if they imported the hand first. */
  numbers: number[];
}

/** Who removed an imported hand. */
export type Remover = 'importer' | 'moderator';

/** The hand leaves the archive. */
export interface ImportRemoved {
  type: 'ImportRemoved';
  by: Remover;
}

/**
 * What importers do with a hand after its first import, which has the number 0. Amendments are numbered from 1, and
 * the log accepts each number once. So whoever writes one has seen all earlier ones, and two cannot get the same seat.
 */
export type Amendment = SeatClaimed | ImportWithdrawn | ImportRemoved;

export function importStream(handId: string): string {
  return STREAM_PREFIX + handId;
}

/** Returns the hand's id, or null for a stream of another kind. */
export function importIdOf(stream: string): string | null {
  return stream.startsWith(STREAM_PREFIX) ? stream.slice(STREAM_PREFIX.length) : null;
}

export function amendmentStream(handId: string, number: number): string {
  return `amendment-${handId}-${number}`;
}

/** Returns null for a stream of another kind. */
export function amendmentOf(stream: string): { handId: string; number: number } | null {
  const [, handId, number] = /^amendment-(.+)-([1-9]\d*)$/.exec(stream) ?? [];
  return handId === undefined ? null : { handId, number: Number(number) };
}

/** A moderator's removal has a stream of its own, since it must take effect whatever the importers do meanwhile. */
export function removalStream(handId: string): string {
  return REMOVAL_PREFIX + handId;
}

/** Returns the hand's id, or null for a stream of another kind. */
export function removedIdOf(stream: string): string | null {
  return stream.startsWith(REMOVAL_PREFIX) ? stream.slice(REMOVAL_PREFIX.length) : null;
}
