import { allPages, type FinishedHand } from '@gaigel/client';
import { client } from '../../shared/session/client';

const LARGEST_PAGE = 100;

/** Every finished hand of a match, in playing order. `waitFor` names one that has just ended. */
export async function loadMatchHands(
  matchId: string,
  waitFor: string | null = null,
): Promise<FinishedHand[]> {
  const hands: FinishedHand[] = [];
  const pages = allPages((after) => client.archive.hands({ matchId, first: LARGEST_PAGE, after, waitFor }));
  for await (const hand of pages) hands.push(hand);
  return hands.sort((one, other) => one.number - other.number);
}
