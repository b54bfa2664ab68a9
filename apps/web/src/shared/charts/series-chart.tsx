import type { ReactNode } from 'react';
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  ErrorBar,
  Line,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { type Axis, MAX_DISTINCT_PLACES } from './axis';
import styles from './charts.module.css';

export interface Point {
  place: number;
  /** The point's value. Null leaves its place empty. */
  value: number | null;
  /** How far the point's interval reaches down and up. */
  spread?: [number, number];
  /** The average of the values around the point, which the line of the shape `dots` follows. */
  average?: number;
  /** The lines of the point's tooltip. */
  lines: string[];
}

export interface SeriesProps {
  title: string;
  /** `columns` need a point at every place. `steps` holds each value until the next. */
  shape: 'columns' | 'area' | 'line' | 'dots' | 'steps';
  axis: Pick<Axis, 'first' | 'last' | 'ticks'>;
  points: Point[];
  formatTick: (value: number) => string;
  wholeNumbers?: boolean;
  /** Makes the scale run from 0 to this value or just above, so that charts side by side can share it. */
  top?: number;
}

const AXIS = { stroke: 'var(--line-strong)', tick: { fill: 'var(--muted)', fontSize: 13 }, tickLine: false };
const VALUES = { dataKey: 'value', isAnimationActive: false };
const LINE = { stroke: 'var(--accent)', strokeWidth: 2 };
const ACTIVE_DOT = { r: 5, fill: 'var(--accent)', stroke: 'var(--surface)' };

/**
 * Plots a single series, so that no colour carries a meaning. Nothing is animated, and the arrow keys walk through the
 * points.
 */
export default function SeriesChart(props: SeriesProps): ReactNode {
  const { title, shape, axis, points, formatTick, wholeNumbers = false, top } = props;
  const labels = new Map(axis.ticks.map(({ place, label }) => [place, label]));
  const startsAtZero = shape === 'columns' || shape === 'area' || top !== undefined;

  return (
    <ComposedChart
      responsive
      aria-label={title}
      className={styles.series}
      data={points}
      margin={{ top: 10, right: 6, bottom: 0, left: 0 }}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        {...AXIS}
        {...(shape !== 'columns' && {
          type: 'number',
          domain: [axis.first, axis.last],
          ticks: [...labels.keys()],
          tickLine: true,
          padding: { left: 8, right: 8 },
        })}
        dataKey="place"
        minTickGap={18}
        tickFormatter={(place: number) => labels.get(place) ?? ''}
      />
      <YAxis
        {...AXIS}
        axisLine={false}
        width="auto"
        allowDecimals={!wholeNumbers}
        domain={[startsAtZero ? 0 : 'auto', 'auto']}
        tickCount={6}
        niceTicks="snap125"
        tickFormatter={formatTick}
      />
      {top !== undefined && <ReferenceLine y={top} ifOverflow="extendDomain" stroke="none" />}
      <Tooltip
        isAnimationActive={false}
        filterNull={false}
        cursor={{ stroke: 'var(--line-strong)' }}
        content={({ active, activeIndex }) => (
          <div role="status">
            {active && (
              <div className={styles.tooltip}>
                {points[Number(activeIndex)]?.lines.map((line) => (
                  <p key={line}>{line}</p>
                ))}
              </div>
            )}
          </div>
        )}
      />
      <Marks shape={shape} points={points} />
    </ComposedChart>
  );
}

function Marks({ shape, points }: Pick<SeriesProps, 'shape' | 'points'>): ReactNode {
  const intervals = points.some(({ spread }) => spread) && (
    <ErrorBar dataKey="spread" stroke="var(--ink)" strokeWidth={1} width={2.5} isAnimationActive={false} />
  );
  switch (shape) {
    case 'columns':
      return (
        <Bar {...VALUES} fill="var(--bar)" maxBarSize={56} radius={[3, 3, 0, 0]}>
          {intervals}
        </Bar>
      );
    case 'area':
      // The area's outline keeps a single day visible where a day is narrower than a pixel.
      return (
        <Area
          {...VALUES}
          type="step"
          fill="var(--bar)"
          fillOpacity={1}
          stroke="var(--bar)"
          activeDot={ACTIVE_DOT}
        />
      );
    case 'dots':
      return (
        <>
          <Line {...VALUES} stroke="none" dot={{ r: 1.5, fill: 'var(--bar)' }} activeDot={ACTIVE_DOT} />
          <Line {...VALUES} {...LINE} dataKey="average" dot={false} activeDot={false} />
        </>
      );
    case 'line':
    case 'steps':
      return (
        <Line
          {...VALUES}
          {...LINE}
          type={shape === 'steps' ? 'stepAfter' : 'linear'}
          dot={points.length <= MAX_DISTINCT_PLACES && { r: 3, fill: 'var(--accent)' }}
          activeDot={ACTIVE_DOT}
        >
          {intervals}
        </Line>
      );
  }
}
