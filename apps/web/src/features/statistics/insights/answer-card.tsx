import type { Dimension, Metric } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Axis, numberAxis, timeAxis } from '../../../shared/charts/axis';
import { ChartCard, Half, Note, Pair } from '../../../shared/charts/chart-card';
import { CHART_TEXTS } from '../../../shared/charts/chart-texts';
import { NothingCounted } from '../controls';
import { EstimateBars } from '../estimate-bars';
import { AverageNote, EstimateSeries, EstimateTable, MIN_SERIES_ROWS } from '../estimate-series';
import { csvOfEstimates, type EstimateRow } from '../estimates';
import { METRIC_UNITS, METRIC_WORDS } from '../metrics';
import { PERIOD_NAMES, type PeriodNamer } from '../../../shared/charts/period-names';
import { isPeriod } from '../../../shared/charts/periods';
import { type Filters, statisticsFilterOf } from '../../archive/filters/filters';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { inChartOrder, SEAT_DIMENSIONS } from './dimensions';
import { INSIGHT_TEXTS } from './insight-texts';
import { useLabels } from './use-labels';

export interface Question {
  metric: Metric;
  by: Dimension;
  thenBy?: Dimension;
}

const LAST_HOUR = 23;
const SMALL_CHART_HEIGHT = 180;

export function AnswerCard({ filters, metric, ...split }: Question & { filters: Filters }): ReactNode {
  const texts = useTexts(INSIGHT_TEXTS);
  const { handsInAll } = useTexts(CHART_TEXTS);
  const { number } = useFormats();
  const [name, meaning] = useTexts(METRIC_WORDS)[metric];
  const nameOfPeriod = useTexts(PERIOD_NAMES);
  const labelsOf = useLabels();
  const [by, thenBy] = inChartOrder(split.by, split.thenBy);
  const question = {
    metric,
    by,
    thenBy,
    playerId: filters.values.player,
    filter: statisticsFilterOf(filters),
  };
  const insights = useQuery({
    queryKey: ['insights', question],
    queryFn: () => client.statistics.insights(question),
  });
  const rows = (insights.data ?? [])
    .map(({ key, thenKey, hands, estimate }): EstimateRow => ({
      ...{ key, hands, estimate, unit: METRIC_UNITS[metric], ...labelsOf(by, key) },
      ...(thenBy && { group: { key: thenKey!, ...labelsOf(thenBy, thenKey!) } }),
    }))
    .sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key));

  const dimensions = thenBy ? [by, thenBy] : [by];
  const names = dimensions.map((dimension) => texts.dimensions[dimension]);
  const title = texts.heading(name, names);
  const axis = axisOf(by, rows, nameOfPeriod);
  const countsSeats = !question.playerId && dimensions.some((each) => SEAT_DIMENSIONS.includes(each));
  const hands = (insights.data ?? []).reduce((sum, row) => sum + row.hands, 0);
  return (
    <ChartCard
      title={title}
      name={`${metric}-by-${dimensions.join('-and-')}`}
      note={meaning}
      from={insights}
      empty={<NothingCounted filters={filters} />}
      rows={csvOfEstimates(rows)}
      table={
        (axis ?? thenBy) && (
          <EstimateTable
            label={title}
            heading={names.join(' · ')}
            rows={rows.map((row) =>
              row.group ? { ...row, label: `${row.label} · ${row.group.label}` } : row,
            )}
          />
        )
      }
      footer={<Note>{countsSeats ? texts.countsSeats : handsInAll(number(hands))}</Note>}
    >
      {thenBy ? (
        <SmallCharts rows={rows} axis={axis} />
      ) : axis ? (
        <EstimateSeries title={title} rows={rows} axis={axis} />
      ) : (
        <EstimateBars rows={rows} />
      )}
      {axis && <AverageNote axis={axis} rows={rows} />}
    </ChartCard>
  );
}

/** Returns the axis for a series, or undefined where bars are easier to read. */
function axisOf(by: Dimension, rows: EstimateRow[], nameOfPeriod: PeriodNamer): Axis | undefined {
  const keys = [...new Set(rows.map(({ key }) => key))];
  if (keys.length < MIN_SERIES_ROWS) return undefined;
  if (isPeriod(by)) return timeAxis(keys, nameOfPeriod);
  return by === 'hour' ? numberAxis(LAST_HOUR) : undefined;
}

/** Shows a chart for each value of the second dimension. The charts share their axis and their scale. */
function SmallCharts({ rows, axis }: { rows: EstimateRow[]; axis: Axis | undefined }): ReactNode {
  const groups = new Map(rows.map(({ group }) => [group!.key, group!]));
  return (
    <Pair>
      {[...groups.keys()].sort().map((key) => {
        const { label, shown } = groups.get(key)!;
        const chart = { rows: rows.filter(({ group }) => group!.key === key), scaleRows: rows };
        return (
          <Half key={key} title={shown ?? label}>
            {axis ? (
              <EstimateSeries {...chart} title={label} axis={axis} height={SMALL_CHART_HEIGHT} />
            ) : (
              <EstimateBars {...chart} />
            )}
          </Half>
        );
      })}
    </Pair>
  );
}
