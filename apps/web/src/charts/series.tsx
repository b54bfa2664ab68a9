import { lazy, type ReactNode, Suspense } from 'react';
import { useFormats } from '../language/formats';
import { useTexts } from '../language/texts';
import { Loading } from '../ui/loaded';
import { type CardProps, ChartCard, FigureTable } from './chart-card';
import { CHART_TEXTS } from './chart-texts';
import { EstimateBars } from './estimate-bars';
import { csvOfEstimates, type EstimateRow, reachOf, useEstimateFormats } from './estimates';
import { usePeriodNames, withoutGaps } from './periods';
import type { Point, SeriesProps } from './series-chart';

const SeriesChart = lazy(() => import('./series-chart'));

/** Fewer rows read better as bars. */
const SHORTEST_SERIES = 3;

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

interface SeriesCardProps extends CardProps {
  rows: EstimateRow[];
  shape: SeriesProps['shape'];
  /** What the rows' labels are. */
  heading: string;
  /** The places on the axis, also those without a row. */
  axis: { key: string; tick: string }[];
}

export function SeriesCard({ rows, shape, heading, axis, ...card }: SeriesCardProps): ReactNode {
  const texts = useTexts(CHART_TEXTS);
  const { number } = useFormats();
  const formats = useEstimateFormats();
  const reach = reachOf(rows);
  const points = axis.map(({ key, tick }): Point => {
    const row = rows.find((each) => each.key === key);
    if (!row || row.estimate.value === null) return { tick, value: null, lines: [] };
    const { label, estimate, unit } = row;
    const value = row.estimate.value;
    const spread: Point['spread'] = [
      value - Math.max(estimate.low ?? value, 0),
      Math.min(estimate.high ?? value, reach) - value,
    ];
    return {
      tick,
      value,
      spread,
      lines: [`${label}: ${formats.value(value, unit)}`, formats.basis(estimate, unit)],
    };
  });
  const table = (
    <FigureTable
      label={card.title}
      headings={[heading, texts.value, texts.interval, texts.count]}
      rows={rows.map(({ label, estimate, unit }) => [
        label,
        formats.value(estimate.value, unit),
        formats.interval(estimate, unit),
        number(estimate.count),
      ])}
    />
  );
  // The axis may be rounded up past 100%.
  const formatTick = (value: number): string =>
    rows[0]!.unit === 'rate' && value > 1 ? '' : formats.tick(value, rows[0]!.unit);
  const isShort = rows.length < SHORTEST_SERIES;
  return (
    <ChartCard {...card} rows={csvOfEstimates(rows)} table={!isShort && table}>
      {isShort ? (
        <EstimateBars rows={rows} />
      ) : (
        <Series title={card.title} shape={shape} points={points} formatTick={formatTick} />
      )}
    </ChartCard>
  );
}

/** For rows whose keys are months or days, in any order. */
export function TrendCard({
  rows: given,
  ...card
}: CardProps & { rows: Omit<EstimateRow, 'label'>[] }): ReactNode {
  const texts = useTexts(CHART_TEXTS);
  const nameOfPeriod = usePeriodNames();
  const rows = given
    .map((row) => ({ ...row, label: nameOfPeriod(row.key) }))
    .sort((one, other) => one.key.localeCompare(other.key));
  const axis = withoutGaps(rows.map(({ key }) => key)).map((key) => ({
    key,
    tick: nameOfPeriod(key, 'short'),
  }));
  return <SeriesCard {...card} rows={rows} shape="line" heading={texts.period} axis={axis} />;
}
