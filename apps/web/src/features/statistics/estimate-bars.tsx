import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import { type CardProps, ChartCard } from '../../shared/charts/chart-card';
import { CHART_TEXTS } from '../../shared/charts/chart-texts';
import styles from '../../shared/charts/charts.module.css';
import { csvOfEstimates, type EstimateRow, reachOf, useEstimateFormats } from './estimates';

interface BarsProps {
  rows: EstimateRow[];
  /** Each row has its own scale, with `fair` in the middle. */
  aroundFair?: boolean;
  /** The rows of all charts that share this one's scale. */
  scaleRows?: EstimateRow[];
}

/** Shows a bar for each row, with its interval drawn and every figure written out. */
export function EstimateBars({ rows, aroundFair = false, scaleRows = rows }: BarsProps): ReactNode {
  const texts = useTexts(CHART_TEXTS);
  const formats = useEstimateFormats();
  return (
    <ul className={styles.bars}>
      {rows.map(({ key, label, shown, estimate, unit, fair }) => {
        const reach = aroundFair && fair ? 2 * fair : scaleOf(scaleRows.filter((row) => row.unit === unit));
        const at = (value: number): string => `${100 * Math.min(Math.max(value / reach, 0), 1)}%`;
        const { value, low, high } = estimate;
        return (
          <li key={key}>
            <span className={styles.label}>
              {shown ?? label}{' '}
              {typeof fair === 'number' && <small>{texts.fair(formats.value(fair, unit))}</small>}
            </span>
            <b>{formats.value(value, unit)}</b>
            <span className={styles.track} aria-hidden>
              <span className={styles.bar} style={{ width: at(value ?? 0) }} />
              {typeof fair === 'number' && <span className={styles.fair} style={{ left: at(fair) }} />}
              {low !== null && high !== null && (
                <span className={styles.interval} style={{ left: at(low), right: at(reach - high) }} />
              )}
            </span>
            <small>{formats.basis(estimate, unit)}</small>
          </li>
        );
      })}
    </ul>
  );
}

/** A full bar reads as "always", so rates that are not rare run up to 100%. */
function scaleOf(rows: EstimateRow[]): number {
  const reach = reachOf(rows);
  return rows[0]!.unit === 'rate' && reach > 0.25 ? 1 : 1.15 * reach;
}

export function BarsCard({ rows, aroundFair, ...card }: CardProps & Omit<BarsProps, 'scaleRows'>): ReactNode {
  return (
    <ChartCard {...card} rows={csvOfEstimates(rows)}>
      <EstimateBars rows={rows} aroundFair={aroundFair} />
    </ChartCard>
  );
}
