import type { StatisticsFilter } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { timeAxis } from '../../shared/charts/axis';
import { Note } from '../../shared/charts/chart-card';
import { CHART_TEXTS } from '../../shared/charts/chart-texts';
import { MetricSelect, PeriodChoice } from '../statistics/controls';
import { SeriesCard } from '../statistics/estimate-series';
import { METRIC_UNITS, METRIC_WORDS, METRICS } from '../statistics/metrics';
import { PERIOD_NAMES } from '../../shared/charts/period-names';
import { PERIODS, periodFor } from '../../shared/charts/periods';
import { oneOf } from '../../shared/address/parameters';
import { useAddress } from '../../shared/address/use-address';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { PROFILE_TEXTS } from './profile-texts';

interface FormCardProps {
  playerId: string;
  filter: StatisticsFilter;
  /** The months in which the player has played, such as `2025-03`. */
  months: string[];
}

export function FormCard({ playerId, filter, months }: FormCardProps): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const { period: heading, handsInAll } = useTexts(CHART_TEXTS);
  const { number } = useFormats();
  const nameOfPeriod = useTexts(PERIOD_NAMES);
  const [{ metric = 'winRate', per = periodFor(months) }, change] = useAddress({
    metric: oneOf(METRICS),
    per: oneOf(PERIODS),
  });
  const question = { metric, by: per, playerId, filter };
  const form = useQuery({
    queryKey: ['insights', question],
    queryFn: () => client.statistics.insights(question),
  });
  const oldestFirst = (form.data ?? []).toReversed();
  const keys = oldestFirst.map(({ key }) => key);
  return (
    <SeriesCard
      title={texts.form}
      name={`${metric}-by-${per}`}
      note={useTexts(METRIC_WORDS)[metric][1]}
      from={form}
      heading={heading}
      axis={keys.length > 0 ? timeAxis(keys, nameOfPeriod) : undefined}
      rows={oldestFirst.map(({ key, hands, estimate }) => ({
        key,
        label: nameOfPeriod(key),
        hands,
        estimate,
        unit: METRIC_UNITS[metric],
      }))}
      footer={<Note>{handsInAll(number(oldestFirst.reduce((sum, { hands }) => sum + hands, 0)))}</Note>}
      controls={
        <>
          <MetricSelect value={metric} onChange={(metric) => change({ metric })} />
          <PeriodChoice value={per} onChange={(per) => change({ per })} />
        </>
      }
    />
  );
}
