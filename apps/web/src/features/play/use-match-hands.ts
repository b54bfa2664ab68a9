import type { FinishedHand, TableView } from '@gaigel/client';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { loadMatchHands } from '../archive/match-hands';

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
