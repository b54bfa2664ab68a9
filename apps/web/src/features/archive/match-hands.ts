import { allPages, type FinishedHand, type TableView } from '@gaigel/client';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { client } from '../../shared/session/client';

const MAX_PAGE_SIZE = 100;

/**
 * Loads every finished hand of a match, in playing order. `waitFor` names a hand that has just ended, which the archive
 * waits for.
 */
export async function loadMatchHands(
  matchId: string,
  waitFor: string | null = null,
): Promise<FinishedHand[]> {
  const hands: FinishedHand[] = [];
  const pages = allPages((after) => client.archive.hands({ matchId, first: MAX_PAGE_SIZE, after, waitFor }));
  for await (const hand of pages) hands.push(hand);
  return hands.sort((one, other) => one.number - other.number);
}

/**
 * Returns the finished hands of a running match, oldest first. They come from the archive, which lags a moment behind
 * the table.
 */
export function useMatchHands({ matchId, hand }: TableView): UseQueryResult<FinishedHand[]> {
  const finished = hand ? hand.number - (hand.result ? 0 : 1) : 0;
  return useQuery({
    queryKey: ['match hands', matchId, finished],
    async queryFn() {
      if (finished === 0) return [];
      const waitFor = hand?.result ? hand.id : null;
      return loadMatchHands(matchId!, waitFor);
    },
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data && state.data.length < finished ? 3000 : false),
  });
}
