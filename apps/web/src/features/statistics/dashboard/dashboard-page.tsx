import { hasReason, type ServerReport, type StatisticsFilter } from '@gaigel/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CardGrid, IntervalNote } from '../../../shared/charts/chart-card';
import { NothingCounted, PeriodChoice } from '../controls';
import { PERIODS } from '../../../shared/charts/periods';
import { MetricTile, Tile, Tiles, useMatchesRemark } from '../tiles';
import { FilterPanel } from '../../archive/filters/filter-panel';
import { type FilterLayout, statisticsFilterOf, useFilters } from '../../archive/filters/filters';
import { oneOf } from '../../../shared/address/parameters';
import { useAddress } from '../../../shared/address/use-address';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Empty, Loaded } from '../../../shared/ui/loaded';
import { Page } from '../../../shared/ui/page';
import { ActivityCard } from './activity-card';
import { AuditCard } from './audit-card';
import { DASHBOARD_TEXTS } from './dashboard-texts';
import styles from './dashboard.module.css';
import { HouseRuleCard } from './house-rule-card';
import { LiveSection } from './live-section';
import { DistributionCard, ForehandCard, IncidentsCard } from './report-cards';

/**
 * A filtered report can cost the server a scan, so it is reloaded at this interval rather than after each finished
 * hand.
 */
const REFRESH_MS = 60_000;

const LAYOUT: FilterLayout = {
  inSight: ['players', 'preset'],
  folded: [
    'from',
    'to',
    'trumps',
    'opening',
    'position',
    'includeBotTables',
    'includeImported',
    'includeAborted',
    'includeStandIns',
  ],
  houseRules: true,
};

export default function DashboardPage(): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const filters = useFilters(LAYOUT);
  const [{ per = 'day' }, change] = useAddress({ per: oneOf(PERIODS) });
  const filter = statisticsFilterOf(filters);
  const report = useQuery({
    queryKey: ['server-report', filter, per],
    queryFn: () => client.statistics.server({ filter, by: per }),
    placeholderData: keepPreviousData,
    // The server remembers the periods that it has counted, so a second attempt has less to do.
    retry: (failures, error) => failures === 0 && hasReason(error, 'QUERY_TOO_SLOW'),
    refetchInterval: ({ state }) => (hasReason(state.error, 'QUERY_TOO_SLOW') ? false : REFRESH_MS),
  });
  const { includeBotTables = false } = filters.values;

  return (
    <Page title={texts.title}>
      <div className={styles.dashboard}>
        <LiveSection key={String(includeBotTables)} includeBotTables={includeBotTables} />
        <div className={`stack ${styles.figures}`}>
          <FilterPanel filters={filters} />
          {report.error && <PeriodChoice value={per} onChange={(per) => change({ per })} />}
          <Loaded from={report}>
            {(figures) =>
              figures.hands === 0 ? (
                <Empty>
                  <NothingCounted filters={filters} />
                </Empty>
              ) : (
                <div className="stack" aria-busy={report.isPlaceholderData}>
                  <Headlines report={figures} filter={filter} />
                  <IntervalNote />
                  <CardGrid>
                    <ActivityCard report={figures} per={per} onChange={(per) => change({ per })} />
                    <DistributionCard report={figures} />
                    <ForehandCard report={figures} />
                    <IncidentsCard report={figures} />
                    <HouseRuleCard filter={filter} />
                    <AuditCard audit={figures.shuffleAudit} />
                  </CardGrid>
                </div>
              )
            }
          </Loaded>
        </div>
      </div>
    </Page>
  );
}

function Headlines({ report, filter }: { report: ServerReport; filter: StatisticsFilter }): ReactNode {
  const { hands, matches, metrics } = report;
  const remark = useMatchesRemark(filter);
  const texts = useTexts(DASHBOARD_TEXTS);
  const { number } = useFormats();
  return (
    <Tiles>
      <Tile label={texts.hands}>{number(hands)}</Tile>
      <Tile label={texts.matches} note={remark}>
        {number(matches)}
      </Tile>
      <MetricTile metric="points" of={metrics} />
      <MetricTile metric="forehandWinRate" of={metrics} />
      <MetricTile metric="gigackelHands" of={metrics} />
    </Tiles>
  );
}
