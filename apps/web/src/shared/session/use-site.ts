import type { SiteInfo } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { client } from './client';

/** What the operator has set. No page waits for it, so a failure is just tried again. */
export function useSite(): SiteInfo | undefined {
  return useQuery({ queryKey: ['site'], queryFn: () => client.site.get(), staleTime: Infinity, retry: true })
    .data;
}
