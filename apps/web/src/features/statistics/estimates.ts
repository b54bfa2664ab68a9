import type { Estimate } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { CHART_TEXTS } from '../../shared/charts/chart-texts';
import type { CsvRow } from '../../shared/charts/csv';
import type { MetricUnit } from './metrics';

export interface EstimateRow {
  key: string;
  label: string;
  /** Replaces the label where more than text can be shown. */
  shown?: ReactNode;
  estimate: Estimate;
  unit: MetricUnit;
  /** The value that chance alone would give. */
  fair?: number | null;
  /** How many hands the row covers, where its cases are not hands. Only the download shows it. */
  hands?: number;
  /** The row's value in a second dimension. */
  group?: Pick<EstimateRow, 'key' | 'label' | 'shown'>;
}

interface EstimateFormats {
  value: (value: number | null, unit: MetricUnit) => string;
  /** Formats a tick of an axis, without needless decimals. */
  tick: (value: number, unit: MetricUnit) => string;
  interval: (estimate: Estimate, unit: MetricUnit) => string;
  /** Formats the interval and the number of cases. */
  basis: (estimate: Estimate, unit: MetricUnit) => string;
}

const DECIMALS: Record<MetricUnit, number> = { rate: 1, large: 1, small: 2 };

export function useEstimateFormats(): EstimateFormats {
  const texts = useTexts(CHART_TEXTS);
  const { number, percent } = useFormats();
  const scaled = (value: number, unit: MetricUnit): number => (unit === 'rate' ? value * 100 : value);
  const written = (value: number, unit: MetricUnit, digits = DECIMALS[unit]): string =>
    unit === 'rate' ? percent(value, digits) : number(value, digits);
  // Student's interval for a few cases can reach below zero, where no metric can be, so it is cut off there.
  const interval = ({ low, high }: Estimate, unit: MetricUnit): string =>
    low === null || high === null
      ? ''
      : `${number(scaled(Math.max(low, 0), unit), DECIMALS[unit])}–${written(high, unit)}`;
  return {
    value: (value, unit) => (value === null ? '–' : written(value, unit)),
    tick: (value, unit) =>
      written(value, unit, String(Number(scaled(value, unit).toFixed(3))).split('.')[1]?.length ?? 0),
    interval,
    basis: (estimate, unit) =>
      estimate.count === 0
        ? texts.noCase
        : [interval(estimate, unit), texts.cases(number(estimate.count))].filter(Boolean).join(' · '),
  };
}

export function csvOfEstimates(rows: EstimateRow[]): CsvRow[] {
  const hasFair = rows.some(({ fair }) => fair !== undefined);
  return rows.map(({ key, label, group, estimate: { value, low, high, count, total }, fair, hands }) => ({
    ...{ key, label },
    ...(group && { thenKey: group.key, thenLabel: group.label }),
    ...{ value, low, high, count, total },
    ...(hands !== undefined && { hands }),
    ...(hasFair && { fair }),
  }));
}

/** Returns the highest value that a chart shows. A very wide interval is cut off, or it would dwarf every bar. */
export function reachOf(rows: EstimateRow[]): number {
  const highest = Math.max(0, ...rows.flatMap(({ estimate, fair }) => [estimate.value ?? 0, fair ?? 0]));
  const widest = Math.max(highest, ...rows.map(({ estimate }) => estimate.high ?? 0));
  return (rows[0]?.unit === 'rate' ? widest : Math.min(widest, 2 * highest)) || 1;
}
