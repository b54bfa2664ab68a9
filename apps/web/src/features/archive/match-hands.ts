import { allPages, type FinishedHand } from '@gaigel/client';
import { client } from '../../shared/session/client';

const LARGEST_PAGE = 100;

/**
 * Loads every finished hand of a match, in playing order. `waitFor` names a hand that has just ended, which the archive
 * waits for.
 */
export async function loadMatchHands(
  matchId: string,
  waitFor: string | null = null,
): Promise<FinishedHand[]> {
  const hands: FinishedHand[] = [];
  const pages = allPages((after) => client.archive.hands({ matchId, first: LARGEST_PAGE, after, waitFor }));
  for await (const hand of pages) hands.push(hand);
  return hands.sort((one, other) => one.number - other.number);
}
