import type { ReactNode } from 'react';
import { Bar, CartesianGrid, ComposedChart, ErrorBar, Line, Tooltip, XAxis, YAxis } from 'recharts';
import styles from './charts.module.css';

export interface Point {
  /** On the axis. */
  tick: string;
  /** Null leaves its place empty. */
  value: number | null;
  /** How far its interval reaches down and up. */
  spread?: [number, number];
  /** The lines of its tooltip. */
  lines: string[];
}

export interface SeriesProps {
  title: string;
  shape: 'line' | 'columns';
  points: Point[];
  formatTick: (value: number) => string;
  wholeNumbers?: boolean;
}

const AXIS = { stroke: 'var(--line-strong)', tick: { fill: 'var(--muted)', fontSize: 13 }, tickLine: false };
const MOST_DOTS = 60;

/** One series, so that no colour carries a meaning. Nothing in it moves. The arrow keys walk through its points. */
export default function SeriesChart(props: SeriesProps): ReactNode {
  const { title, shape, points, formatTick, wholeNumbers = false } = props;
  const data = points.map((point, place) => ({ ...point, place }));
  const series = { dataKey: 'value', isAnimationActive: false };
  const intervals = points.some(({ spread }) => spread) && (
    <ErrorBar dataKey="spread" stroke="var(--ink)" strokeWidth={1} width={2.5} isAnimationActive={false} />
  );
  const hasDots = points.filter(({ value }) => value !== null).length <= MOST_DOTS;

  return (
    <ComposedChart
      responsive
      aria-label={title}
      className={styles.series}
      data={data}
      margin={{ top: 10, right: 6, bottom: 0, left: 0 }}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        {...AXIS}
        dataKey="place"
        minTickGap={18}
        padding={shape === 'line' ? { left: 12, right: 12 } : undefined}
        tickFormatter={(place: number) => points[place]?.tick ?? ''}
      />
      <YAxis
        {...AXIS}
        axisLine={false}
        width="auto"
        allowDecimals={!wholeNumbers}
        domain={[shape === 'line' ? 'auto' : 0, 'auto']}
        tickCount={6}
        niceTicks="snap125"
        tickFormatter={formatTick}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--line-strong)' }}
        content={({ active, label }) => (
          <div role="status">
            {active && (
              <div className={styles.tooltip}>
                {points[Number(label)]?.lines.map((line) => (
                  <p key={line}>{line}</p>
                ))}
              </div>
            )}
          </div>
        )}
      />
      {shape === 'columns' ? (
        <Bar {...series} fill="var(--bar)" maxBarSize={56} radius={[3, 3, 0, 0]}>
          {intervals}
        </Bar>
      ) : (
        <Line
          {...series}
          connectNulls
          stroke="var(--accent)"
          strokeWidth={2}
          dot={hasDots && { r: 3, fill: 'var(--accent)' }}
          activeDot={{ r: 5, stroke: 'var(--surface)' }}
        >
          {intervals}
        </Line>
      )}
    </ComposedChart>
  );
}
