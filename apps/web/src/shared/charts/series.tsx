import { lazy, type ReactNode, Suspense } from 'react';
import { Loading } from '../ui/loaded';
import type { SeriesProps } from './series-chart';

const SeriesChart = lazy(() => import('./series-chart'));

/** The page's figures show while the library for charts is still on its way. */
export function Series({ height = 230, ...props }: SeriesProps & { height?: number }): ReactNode {
  return (
    <div style={{ height }}>
      <Suspense fallback={<Loading />}>
        <SeriesChart {...props} />
      </Suspense>
    </div>
  );
}
