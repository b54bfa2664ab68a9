import { waitUntil } from '@gaigel/read-models';
import { ID } from '@nestjs/graphql';
import type { ReadServices } from '../../transport/reading/read-services';

/** The archive follows the tables by a moment. */
export const ARCHIVE_TIMEOUT_MS = 3000;

export const WAIT_FOR_ARG = {
  type: () => ID,
  nullable: true,
  description: `A hand that has just ended: wait up to ${ARCHIVE_TIMEOUT_MS / 1000} seconds until it is counted.`,
};

// These wait outside the reader's process, so that the caller is charged for each look but not for the pauses.

export function waitForHand({ archive }: ReadServices, id: string): Promise<boolean> {
  return waitUntil(() => archive.waitForHand(id, 0), ARCHIVE_TIMEOUT_MS);
}

export function waitForMatch({ matches }: ReadServices, id: string): Promise<boolean> {
  return waitUntil(() => matches.waitFor(id, 0), ARCHIVE_TIMEOUT_MS);
}
