import { type Block, isFailure } from '@gaigel/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { currentTexts } from '../language/texts';
import { client, queries } from '../session/client';
import { useMe } from '../session/session';
import { showFailure, showToast } from '../ui/toasts';
import { BLOCK_TEXTS } from './block-texts';

/** Every chat line asks, and they must not each cause a request. */
const FRESH_FOR_MS = 60_000;

export function useBlocks(): UseQueryResult<Block[]> {
  const me = useMe();
  return useQuery({
    queryKey: ['blocks', me?.id],
    queryFn: () => (me ? client.blocks.list() : []),
    staleTime: FRESH_FOR_MS,
  });
}

export function useIsBlocked(): (playerId: string | null | undefined) => boolean {
  const { data = [] } = useBlocks();
  return (playerId) => data.some((block) => block.playerId === playerId);
}

export function refreshBlocks(): Promise<void> {
  return queries.invalidateQueries({
    predicate: ({ queryKey: [area] }) => area === 'blocks' || area === 'chat',
  });
}

/** Shows why a rematch with these players was refused, and names the player's own block if that is the cause. */
export function useRematchFailure(playerIds: (string | null | undefined)[]): (error: Error) => void {
  const isBlocked = useIsBlocked();
  return (error) => {
    if (isFailure(error, 'FORBIDDEN') && playerIds.some(isBlocked))
      showToast(currentTexts(BLOCK_TEXTS).atRematch);
    else showFailure(error);
  };
}
