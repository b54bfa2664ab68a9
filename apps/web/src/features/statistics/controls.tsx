import type { Metric } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useSearch } from 'wouter';
import type { Filters } from '../archive/filters/filters';
import { Select } from '../../shared/ui/select';
import { useTexts } from '../../shared/language/texts';
import { Choice } from '../../shared/ui/choice';
import { CHART_TEXTS } from '../../shared/charts/chart-texts';
import { METRIC_WORDS, METRICS } from './metrics';
import { type Period, PERIODS } from '../../shared/charts/periods';

interface ControlProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function MetricSelect(props: ControlProps<Metric>): ReactNode {
  const words = useTexts(METRIC_WORDS);
  const options = METRICS.map((metric) => [metric, words[metric][0]] as const);
  return <Select label={useTexts(CHART_TEXTS).metric} options={options} wide {...props} />;
}

export function PeriodChoice(props: ControlProps<Period>): ReactNode {
  const texts = useTexts(CHART_TEXTS);
  const options = PERIODS.map((period) => [period, texts.periods[period]] as const);
  return <Choice label={texts.per} options={options} {...props} />;
}

/**
 * Says that nothing was counted, and offers to include tables of bots, which on a new server may be all that there is.
 */
export function NothingCounted({ filters: { values, change } }: { filters: Filters }): ReactNode {
  const texts = useTexts(CHART_TEXTS);
  const isFiltered = useSearch() !== '';
  return (
    <>
      <p>{isFiltered ? texts.nothingCounted : texts.nothingYet}</p>
      {!values.player && !values.includeBotTables && (
        <button className="button" onClick={() => change({ includeBotTables: true })}>
          {texts.withBots}
        </button>
      )}
    </>
  );
}
