import type { StatisticsFilter } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Note } from '../../../shared/charts/chart-card';
import { MetricSelect } from '../controls';
import { BarsCard } from '../estimate-bars';
import { METRIC_UNITS, METRIC_WORDS, METRICS } from '../metrics';
import { HOUSE_RULES } from '../../archive/filters/filters';
import { oneOf } from '../../../shared/address/parameters';
import { Select } from '../../../shared/ui/select';
import { useAddress } from '../../../shared/address/use-address';
import { labelOfValue, RULE_OPTIONS } from '../../../shared/language/rule-options';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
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
