import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { IntervalNote } from '../../../shared/charts/chart-card';
import { MetricSelect } from '../controls';
import { METRICS } from '../metrics';
import { FilterPanel } from '../../archive/filters/filter-panel';
import { type FilterLayout, useFilters } from '../../archive/filters/filters';
import { keysOf, oneOf } from '../../../shared/address/parameters';
import { Select } from '../../../shared/ui/select';
import { addressOf, useAddress } from '../../../shared/address/use-address';
import { useTexts } from '../../../shared/language/texts';
import { useMe } from '../../../shared/session/session';
import { Page } from '../../../shared/ui/page';
import { AnswerCard, type Question } from './answer-card';
import { canCombine, DIMENSIONS } from './dimensions';
import { INSIGHT_TEXTS } from './insight-texts';
import styles from './insights.module.css';

const QUESTIONS: Record<
  keyof typeof INSIGHT_TEXTS.en.questions,
  Question & { players?: number; isMine?: true }
> = {
  opening: { metric: 'openingWinRate', by: 'opening' },
  forehand: { metric: 'winRate', by: 'position', players: 4 },
  cards: { metric: 'winRate', by: 'trumpsDealt' },
  points: { metric: 'points', by: 'preset' },
  gigackel: { metric: 'gigackelHands', by: 'tableSize' },
  progress: { metric: 'winRate', by: 'month', isMine: true },
  trumps: { metric: 'winRate', by: 'trumps', isMine: true },
  hour: { metric: 'winRate', by: 'hour', isMine: true },
};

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
  const [asked, change] = useAddress({
    metric: oneOf(METRICS),
    by: oneOf(DIMENSIONS),
    thenBy: oneOf(DIMENSIONS),
  });
  const { metric, by } = { ...QUESTIONS.opening, ...asked };
  const further = DIMENSIONS.filter((dimension) => canCombine(by, dimension));
  const thenBy = further.find((dimension) => dimension === asked.thenBy);
  const { player, includeBotTables } = filters.values;

  return (
    <Page title={texts.title}>
      <nav className={styles.questions} aria-label={texts.questionsLabel}>
        {keysOf(QUESTIONS).map((name) => {
          const { isMine, ...question } = QUESTIONS[name];
          if (isMine && !me) return null;
          const subject = isMine && me?.id;
          const isAsked = question.metric === metric && question.by === by && !thenBy && subject === player;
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
          onChange={(by) => change({ by, thenBy: thenBy && canCombine(by, thenBy) ? thenBy : undefined })}
        />
        <Select
          label={texts.thenBy}
          wide
          value={thenBy}
          options={[
            [undefined, texts.nothingElse],
            ...further.map((dimension) => [dimension, texts.dimensions[dimension]] as const),
          ]}
          onChange={(thenBy) => change({ thenBy })}
        />
      </FilterPanel>
      <AnswerCard metric={metric} by={by} thenBy={thenBy} filters={filters} />
      <IntervalNote />
    </Page>
  );
}
