import type { Block } from '@gaigel/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { client, queries } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';

/** Every chat line reads the blocks, so they are cached for this long to avoid a request for each line. */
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
