import { type Archive, type ArchivedHand, waitUntil } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { ID } from '@nestjs/graphql';
import type { ArchiveReads } from './reads';

export function noSuchHand(): Refusal {
  return new Refusal('NOT_FOUND', 'There is no such finished hand.');
}

/** Finds a finished hand. A running hand, another player's private hand and an unknown id are all refused alike. */
export async function requireHand(
  archive: Archive,
  id: string,
  viewerId: string | null,
): Promise<ArchivedHand> {
  const hand = await archive.hand(id, viewerId);
  if (hand === null) throw noSuchHand();
  return hand;
}

/** The archive lags a moment behind the tables. This is how long a request may wait for it. */
export const ARCHIVE_TIMEOUT_MS = 3000;

export const WAIT_FOR_ARG = {
  type: () => ID,
  nullable: true,
  description: `The id of a hand that has just ended. The query waits up to ${ARCHIVE_TIMEOUT_MS / 1000} seconds until that hand is counted.`,
};

// These functions wait outside the reader's process, so that the caller is charged for each poll but not for the
// pauses.

export function waitForHand({ archive }: ArchiveReads, id: string): Promise<boolean> {
  return waitUntil(() => archive.waitForHand(id, 0), ARCHIVE_TIMEOUT_MS);
}

export function waitForMatch({ matches }: ArchiveReads, id: string): Promise<boolean> {
  return waitUntil(() => matches.waitFor(id, 0), ARCHIVE_TIMEOUT_MS);
}
