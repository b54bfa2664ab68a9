import type { StatisticsFilter } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MetricSelect, PeriodChoice } from '../charts/controls';
import { METRIC_UNITS, METRIC_WORDS, METRICS } from '../charts/metrics';
import { PERIODS, PERIODS_SHOWN, periodFor } from '../charts/periods';
import { TrendCard } from '../charts/series';
import { oneOf } from '../filters/parameters';
import { useAddress } from '../filters/use-address';
import { useTexts } from '../language/texts';
import { client } from '../session/client';
import { PROFILE_TEXTS } from './profile-texts';

interface FormCardProps {
  playerId: string;
  filter: StatisticsFilter;
  /** In how many the player has played. */
  months: number;
}

export function FormCard({ playerId, filter, months }: FormCardProps): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const [{ metric = 'winRate', per = periodFor(months) }, change] = useAddress({
    metric: oneOf(METRICS),
    per: oneOf(PERIODS),
  });
  const question = { metric, by: per, playerId, filter, first: PERIODS_SHOWN[per] };
  const form = useQuery({
    queryKey: ['insights', question],
    queryFn: () => client.statistics.insights(question),
  });
  return (
    <TrendCard
      title={texts.form}
      name={`${metric}-by-${per}`}
      note={useTexts(METRIC_WORDS)[metric][1]}
      from={form}
      rows={(form.data ?? []).map(({ key, estimate }) => ({ key, estimate, unit: METRIC_UNITS[metric] }))}
      controls={
        <>
          <MetricSelect value={metric} onChange={(metric) => change({ metric })} />
          <PeriodChoice value={per} onChange={(per) => change({ per })} />
        </>
      }
    />
  );
}
