import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { client } from './client';
import { useMe } from './session';

/** Only a registered player can have the role, so nobody else asks. */
export function useIsModerator(): UseQueryResult<boolean> {
  const me = useMe();
  return useQuery({
    queryKey: ['is moderator', me?.id, me?.isRegistered],
    queryFn: () => (me?.isRegistered ? client.moderation.isModerator() : false),
  });
}
