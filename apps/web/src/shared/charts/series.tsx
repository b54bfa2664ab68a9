import { lazy, type ReactNode, Suspense } from 'react';
import { Loading } from '../ui/loaded';
import type { SeriesProps } from './series-chart';

const SeriesChart = lazy(() => import('./series-chart'));

/** Loads the chart library lazily, so that the page's figures show before it has arrived. */
export function Series({ height = 230, ...props }: SeriesProps & { height?: number }): ReactNode {
  return (
    <div style={{ height }}>
      <Suspense fallback={<Loading />}>
        <SeriesChart {...props} />
      </Suspense>
    </div>
  );
}
