import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../language/texts';
import { Empty, Failed, Loading } from './loaded';

const TEXTS = defineTexts({
  en: { more: 'Show more', shown: (count: number): string => `${count} shown` },
  de: { more: 'Mehr anzeigen', shown: (count) => `${count} angezeigt` },
});

interface PagedProps<Item> {
  queryKey: readonly unknown[];
  load: (after: string | null) => Promise<{
    nodes: Item[];
    pageInfo: { endCursor: string | null; hasNextPage: boolean };
  }>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** A list that grows by a page at a time. If a further page fails, what is there stays. */
export function Paged<Item>({ queryKey, load, empty, children }: PagedProps<Item>): ReactNode {
  const texts = useTexts(TEXTS);
  const { data, error, hasNextPage, isFetchingNextPage, isFetchNextPageError, fetchNextPage, refetch } =
    useInfiniteQuery({
      queryKey,
      queryFn: ({ pageParam }) => load(pageParam),
      initialPageParam: null as string | null,
      getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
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
