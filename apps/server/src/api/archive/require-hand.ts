import type { Archive, ArchivedHand } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';

export function noSuchHand(): Refusal {
  return new Refusal('NOT_FOUND', 'There is no such finished hand.');
}

/** A running hand, a private one of others and an unknown id are all refused alike. */
export async function requireHand(
  archive: Archive,
  id: string,
  viewerId: string | null,
): Promise<ArchivedHand> {
  const hand = await archive.hand(id, viewerId);
  if (hand === null) throw noSuchHand();
  return hand;
}
