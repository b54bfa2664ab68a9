import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../language/texts';
import { Empty, Failed, Loading } from './loaded';

const TEXTS = defineTexts({
  en: { more: 'Show more', shown: (count: number): string => `${count} shown` },
  de: { more: 'Mehr anzeigen', shown: (count) => `${count} angezeigt` },
});

interface PageInfo {
  endCursor: string | null;
  hasNextPage: boolean;
}

/** The options with which `useInfiniteQuery` pages through a connection. */
export const BY_CURSOR = {
  initialPageParam: null as string | null,
  getNextPageParam: ({ pageInfo }: { pageInfo: PageInfo }): string | null =>
    pageInfo.hasNextPage ? pageInfo.endCursor : null,
};

interface PagedProps<Item> {
  queryKey: readonly unknown[];
  load: (after: string | null) => Promise<{ nodes: Item[]; pageInfo: PageInfo }>;
  /** How often to reload the list, if at all. */
  refreshMs?: number;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** Shows a list that grows by a page at a time. If a further page fails, the loaded items stay. */
export function Paged<Item>({ queryKey, load, refreshMs, empty, children }: PagedProps<Item>): ReactNode {
  const texts = useTexts(TEXTS);
  const { data, error, hasNextPage, isFetchingNextPage, isFetchNextPageError, fetchNextPage, refetch } =
    useInfiniteQuery({
      queryKey,
      queryFn: ({ pageParam }) => load(pageParam),
      ...BY_CURSOR,
      refetchInterval: refreshMs,
    });
  const more = (): unknown => fetchNextPage({ cancelRefetch: false });
  const items = data?.pages.flatMap(({ nodes }) => nodes);
  if (!items) return error ? <Failed error={error} retry={refetch} /> : <Loading />;

  return (
    <div className="stack">
      {items.length > 0 ? children(items) : <Empty>{empty}</Empty>}
      {error && <Failed error={error} retry={isFetchNextPageError ? more : refetch} />}
      {hasNextPage && !error && (
        <button className="button" aria-disabled={isFetchingNextPage} onClick={more}>
          {texts.more}
        </button>
      )}
      <p className="spoken" role="status">
        {texts.shown(items.length)}
      </p>
    </div>
  );
}
