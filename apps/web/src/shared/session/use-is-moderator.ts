import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { client } from './client';
import { useMe } from './session';

/**
 * Tells whether the player is a moderator. Only a registered player can be one, so no request is sent for anybody else.
 */
export function useIsModerator(): UseQueryResult<boolean> {
  const me = useMe();
  return useQuery({
    queryKey: ['is moderator', me?.id, me?.isRegistered],
    queryFn: () => (me?.isRegistered ? client.moderation.isModerator() : false),
  });
}
