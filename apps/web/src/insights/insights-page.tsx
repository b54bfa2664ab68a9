import type { Dimension, Metric, Opening, PresetName, Suit } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitMark } from '../cards/playing-card';
import { IntervalNote } from '../charts/chart-card';
import { MetricSelect, NothingCounted } from '../charts/controls';
import { BarsCard } from '../charts/estimate-bars';
import type { EstimateRow } from '../charts/estimates';
import { METRIC_UNITS, METRIC_WORDS, METRICS } from '../charts/metrics';
import { PERIODS_SHOWN } from '../charts/periods';
import { TrendCard } from '../charts/series';
import { FilterPanel } from '../filters/filter-panel';
import { FILTER_TEXTS } from '../filters/filter-texts';
import { type FilterLayout, type Filters, statisticsFilterOf, useFilters } from '../filters/filters';
import { keysOf, oneOf } from '../filters/parameters';
import { Select } from '../ui/select';
import { addressOf, useAddress } from '../filters/use-address';
import { useCardNames } from '../language/card-names';
import { GAME_TERMS, OPENINGS, PRESETS } from '../language/game-terms';
import { useTexts } from '../language/texts';
import { client } from '../session/client';
import { useMe } from '../session/session';
import { Page } from '../ui/page';
import { INSIGHT_TEXTS } from './insight-texts';
import styles from './insights.module.css';

interface Question {
  metric: Metric;
  by: Dimension;
}

const QUESTIONS: Record<
  keyof typeof INSIGHT_TEXTS.en.questions,
  Question & { players?: number; isMine?: true }
> = {
  opening: { metric: 'openingWinRate', by: 'opening' },
  forehand: { metric: 'winRate', by: 'position', players: 4 },
  points: { metric: 'points', by: 'preset' },
  gigackel: { metric: 'gigackelTaken', by: 'tableSize' },
  progress: { metric: 'winRate', by: 'month', isMine: true },
  trumps: { metric: 'winRate', by: 'trumps', isMine: true },
};

const DIMENSIONS = keysOf(INSIGHT_TEXTS.en.dimensions);

const LAYOUT: FilterLayout = {
  inSight: ['player'],
  folded: [
    'players',
    'preset',
    'from',
    'to',
    'trumps',
    'opening',
    'position',
    'visibility',
    'partner',
    'opponent',
    'includeBotTables',
    'includeImported',
    'includeStandIns',
  ],
  houseRules: true,
};

export default function InsightsPage(): ReactNode {
  const texts = useTexts(INSIGHT_TEXTS);
  const me = useMe();
  const filters = useFilters(LAYOUT);
  const [asked, change] = useAddress({ metric: oneOf(METRICS), by: oneOf(DIMENSIONS) });
  const { metric, by } = { ...QUESTIONS.opening, ...asked };
  const { player, includeBotTables } = filters.values;

  return (
    <Page title={texts.title}>
      <nav className={styles.questions} aria-label={texts.questionsLabel}>
        {keysOf(QUESTIONS).map((name) => {
          const { isMine, ...question } = QUESTIONS[name];
          if (isMine && !me) return null;
          const subject = isMine && me?.id;
          const isAsked = question.metric === metric && question.by === by && subject === player;
          return (
            <Link
              key={name}
              href={addressOf('/insights', { ...question, player: subject, includeBotTables })}
              aria-current={isAsked}
            >
              {texts.questions[name]}
            </Link>
          );
        })}
      </nav>
      <FilterPanel filters={filters}>
        <MetricSelect value={metric} onChange={(metric) => change({ metric })} />
        <Select
          label={texts.by}
          wide
          value={by}
          options={DIMENSIONS.map((dimension) => [dimension, texts.dimensions[dimension]])}
          onChange={(by) => change({ by })}
        />
      </FilterPanel>
      <Answer metric={metric} by={by} filters={filters} />
      <IntervalNote />
    </Page>
  );
}

function Answer({ metric, by, filters }: Question & { filters: Filters }): ReactNode {
  const texts = useTexts(INSIGHT_TEXTS);
  const [name, meaning] = useTexts(METRIC_WORDS)[metric];
  const labelsOf = useLabels();
  const isTrend = by === 'month' || by === 'day';
  const question = {
    metric,
    by,
    playerId: filters.values.player,
    filter: statisticsFilterOf(filters),
    first: isTrend ? PERIODS_SHOWN[by] : undefined,
  };
  const insights = useQuery({
    queryKey: ['insights', question],
    queryFn: () => client.statistics.insights(question),
  });
  const rows = (insights.data ?? []).map(({ key, estimate }) => ({
    key,
    estimate,
    unit: METRIC_UNITS[metric],
  }));
  const card = {
    title: texts.heading(name, texts.dimensions[by]),
    name: `${metric}-by-${by}`,
    note: meaning,
    from: insights,
    empty: <NothingCounted filters={filters} />,
  };
  if (isTrend) return <TrendCard {...card} rows={rows} />;
  return <BarsCard {...card} rows={rows.map((row) => ({ ...row, ...labelsOf(by, row.key) }))} />;
}

type Labels = Pick<EstimateRow, 'label' | 'shown'>;

function useLabels(): (by: Exclude<Dimension, 'month' | 'day'>, key: string) => Labels {
  const texts = useTexts(INSIGHT_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const { place } = useTexts(FILTER_TEXTS);
  const cardNames = useCardNames();
  return (by, key) => {
    switch (by) {
      case 'opening':
        return { label: key === 'none' ? texts.noOpening : OPENINGS[key as Opening] };
      case 'position':
        return { label: place(Number(key)) };
      case 'trumps':
        return { label: cardNames.suit(key as Suit), shown: <SuitMark suit={key as Suit} named /> };
      case 'preset':
        return { label: PRESETS[key as PresetName] };
      case 'tableSize':
        return { label: terms.players(Number(key)) };
    }
  };
}
