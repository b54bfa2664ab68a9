import type { SiteInfo } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { client } from './client';

/**
 * Loads the site's details that the operator has set. No page waits for them, so a failed request is simply retried.
 */
export function useSite(): SiteInfo | undefined {
  return useQuery({ queryKey: ['site'], queryFn: () => client.site.get(), staleTime: Infinity, retry: true })
    .data;
}
