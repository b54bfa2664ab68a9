import type { Estimate, Metric, StatisticsFilter } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import { CHART_TEXTS } from '../../shared/charts/chart-texts';
import styles from '../../shared/charts/charts.module.css';
import { useEstimateFormats } from './estimates';
import { METRIC_UNITS, METRIC_WORDS, type MetricUnit } from './metrics';

/** Shows headline figures side by side. */
export function Tiles({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.tiles}>{children}</dl>;
}

export function Tile({
  label,
  note,
  children,
}: {
  label: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{children}</b> {note && <small>{note}</small>}
      </dd>
    </div>
  );
}

export function EstimateTile({
  label,
  estimate,
  unit,
  remark,
}: {
  label: string;
  estimate: Estimate;
  unit: MetricUnit;
  remark?: string;
}): ReactNode {
  const formats = useEstimateFormats();
  return (
    <Tile label={label} note={[formats.basis(estimate, unit), remark].filter(Boolean).join(' · ')}>
      {formats.value(estimate.value, unit)}
    </Tile>
  );
}

export function MetricTile({ metric, of }: { metric: Metric; of: Record<Metric, Estimate> }): ReactNode {
  const [name] = useTexts(METRIC_WORDS)[metric];
  return <EstimateTile label={name} estimate={of[metric]} unit={METRIC_UNITS[metric]} />;
}

/** Returns the remark for a tile that counts matches, if a filter is set that applies only to hands. */
export function useMatchesRemark({ trumps, opening, position }: StatisticsFilter): string | undefined {
  const texts = useTexts(CHART_TEXTS);
  return (trumps ?? opening ?? position) === undefined ? undefined : texts.matchesNotNarrowed;
}
