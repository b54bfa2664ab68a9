import type { StatisticsFilter } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Note } from '../charts/chart-card';
import { MetricSelect } from '../charts/controls';
import { BarsCard } from '../charts/estimate-bars';
import { METRIC_UNITS, METRIC_WORDS, METRICS } from '../charts/metrics';
import { HOUSE_RULES } from '../filters/filters';
import { oneOf } from '../filters/parameters';
import { Select } from '../ui/select';
import { useAddress } from '../filters/use-address';
import { labelOfValue, RULE_OPTIONS } from '../language/rule-options';
import { useTexts } from '../language/texts';
import { client } from '../session/client';
import { DASHBOARD_TEXTS } from './dashboard-texts';

export function HouseRuleCard({ filter }: { filter: StatisticsFilter }): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const words = useTexts(RULE_OPTIONS);
  const [{ rule = 'meldTiming', metric = 'twenties' }, change] = useAddress({
    rule: oneOf(HOUSE_RULES),
    metric: oneOf(METRICS),
  });
  const [, meaning] = useTexts(METRIC_WORDS)[metric];
  const groups = useQuery({
    queryKey: ['house-rule', rule, filter],
    queryFn: () => client.statistics.houseRule({ option: rule, filter }),
  });
  return (
    <BarsCard
      title={texts.houseRule}
      name={`${metric}-by-${rule}`}
      note={texts.houseRuleNote}
      footer={<Note>{meaning}</Note>}
      from={groups}
      controls={
        <>
          <Select
            label={texts.option}
            value={rule}
            options={HOUSE_RULES.map((option) => [option, words[option].name])}
            onChange={(rule) => change({ rule })}
          />
          <MetricSelect value={metric} onChange={(metric) => change({ metric })} />
        </>
      }
      rows={(groups.data ?? []).map(({ key, metrics }) => ({
        key,
        label: `${words[rule].name}: ${labelOfValue(rule, key)}`,
        estimate: metrics[metric],
        unit: METRIC_UNITS[metric],
      }))}
    />
  );
}
