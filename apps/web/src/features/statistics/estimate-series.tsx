import type { ReactNode } from 'react';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { type Axis, isLong, placesOf } from '../../shared/charts/axis';
import { type CardProps, ChartCard, FigureTable, Note } from '../../shared/charts/chart-card';
import { CHART_TEXTS } from '../../shared/charts/chart-texts';
import { EstimateBars } from './estimate-bars';
import { csvOfEstimates, type EstimateRow, reachOf, useEstimateFormats } from './estimates';
import { averageWidthFor, movingAverage } from '../../shared/charts/moving-average';
import { Series } from '../../shared/charts/series';
import type { Point } from '../../shared/charts/series-chart';

/** Fewer rows than this are easier to read as bars. */
export const MIN_SERIES_ROWS = 3;
/** On a long axis, the intervals of more rows would hide each other. */
const MAX_ROWS_WITH_INTERVALS = 12;

function isCrowded(axis: Axis, rows: EstimateRow[]): boolean {
  return isLong(axis) && rows.length > MAX_ROWS_WITH_INTERVALS;
}

interface EstimateSeriesProps {
  title: string;
  /** The rows, in the order of the axis. */
  rows: EstimateRow[];
  axis: Axis;
  /** The rows of all charts that share this one's scale. */
  scaleRows?: EstimateRow[];
  height?: number;
}

/**
 * Plots estimates as columns, or as a line over time. Where intervals would hide each other, it plots dots with their
 * moving average.
 */
export function EstimateSeries({ title, rows, axis, scaleRows, height }: EstimateSeriesProps): ReactNode {
  const texts = useTexts(CHART_TEXTS);
  const formats = useEstimateFormats();
  const { unit } = rows[0]!;
  const reach = reachOf(scaleRows ?? rows);
  const known = rows.filter(({ estimate }) => estimate.value !== null);
  const gapAt = (place: number): Point => ({ place, value: null, lines: [texts.noCase] });
  const points = known.map(({ key, label, estimate }): Point => {
    const value = estimate.value!;
    const [low, high] = [Math.max(estimate.low ?? value, 0), Math.min(estimate.high ?? value, reach)];
    return {
      place: axis.placeOf(key),
      value,
      spread: [value - low, high - value],
      lines: [`${label}: ${formats.value(value, unit)}`, formats.basis(estimate, unit)],
    };
  });
  const chart = {
    title,
    axis,
    height,
    top: scaleRows && reach,
    // The axis may be rounded up past 100%, and such ticks get no label.
    formatTick: (value: number): string => (unit === 'rate' && value > 1 ? '' : formats.tick(value, unit)),
  };

  if (points.length === 0) return <Note>{texts.noCase}</Note>;
  if (!axis.period) {
    const pointAt = (place: number): Point => points.find((point) => point.place === place) ?? gapAt(place);
    return <Series {...chart} shape="columns" points={placesOf(axis).map(pointAt)} />;
  }
  if (!isCrowded(axis, scaleRows ?? rows)) return <Series {...chart} shape="line" points={points} />;

  const width = averageWidthFor(axis);
  const samples = known.map(({ key, estimate }) => ({ ...estimate, place: axis.placeOf(key) }));
  const averages = movingAverage(samples, width);
  const dots = points.flatMap((point, index) => {
    const dot = { ...point, average: averages[index] };
    const followsGap = index > 0 && point.place - points[index - 1]!.place > width;
    return followsGap ? [gapAt(point.place - width / 2), dot] : [dot];
  });
  return <Series {...chart} shape="dots" points={dots} />;
}

/** Explains the dots of the charts that show these rows, if they have dots. */
export function AverageNote({ axis, rows }: { axis: Axis; rows: EstimateRow[] }): ReactNode {
  const texts = useTexts(CHART_TEXTS);
  return (
    axis.period && isCrowded(axis, rows) && <Note>{texts.average[axis.period](averageWidthFor(axis))}</Note>
  );
}

interface EstimateTableProps {
  label: string;
  /** The heading of the column of labels. */
  heading: string;
  rows: EstimateRow[];
}

export function EstimateTable({ label, heading, rows }: EstimateTableProps): ReactNode {
  const texts = useTexts(CHART_TEXTS);
  const { number } = useFormats();
  const formats = useEstimateFormats();
  return (
    <FigureTable
      label={label}
      headings={[heading, texts.value, texts.interval, texts.count]}
      rows={rows.map(({ label, estimate, unit }) => [
        label,
        formats.value(estimate.value, unit),
        formats.interval(estimate, unit),
        number(estimate.count),
      ])}
    />
  );
}

interface SeriesCardProps extends CardProps, Pick<EstimateTableProps, 'heading' | 'rows'> {
  /** The axis, which is undefined while there are no rows. */
  axis: Axis | undefined;
}

export function SeriesCard({ rows, heading, axis, ...card }: SeriesCardProps): ReactNode {
  const isSeries = axis !== undefined && rows.length >= MIN_SERIES_ROWS;
  return (
    <ChartCard
      {...card}
      rows={csvOfEstimates(rows)}
      table={isSeries && <EstimateTable label={card.title} heading={heading} rows={rows} />}
    >
      {isSeries ? (
        <>
          <EstimateSeries title={card.title} rows={rows} axis={axis} />
          <AverageNote axis={axis} rows={rows} />
        </>
      ) : (
        <EstimateBars rows={rows} />
      )}
    </ChartCard>
  );
}
