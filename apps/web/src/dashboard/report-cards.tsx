import type { ServerReport } from '@gaigel/client';
import type { ReactNode } from 'react';
import { ChartCard, FigureTable, Half, Pair } from '../charts/chart-card';
import { CHART_TEXTS } from '../charts/chart-texts';
import { PeriodChoice } from '../charts/controls';
import { BarsCard } from '../charts/estimate-bars';
import { type Period, usePeriodNames, withoutGaps } from '../charts/periods';
import { Series, SeriesCard } from '../charts/series';
import { useFormats } from '../language/formats';
import { GAME_TERMS } from '../language/game-terms';
import { useTexts } from '../language/texts';
import { DASHBOARD_TEXTS } from './dashboard-texts';

interface ReportProps {
  report: ServerReport;
}

interface ActivityProps extends ReportProps {
  per: Period;
  onChange: (per: Period) => void;
}

export function ActivityCard({ report: { activity }, per, onChange }: ActivityProps): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const { period: heading } = useTexts(CHART_TEXTS);
  const { number } = useFormats();
  const nameOfPeriod = usePeriodNames();
  const oldestFirst = activity.toReversed();
  const everyPeriod = withoutGaps(oldestFirst.map(({ period }) => period)).map(
    (period) => activity.find((each) => each.period === period) ?? { period, hands: 0, players: 0 },
  );
  return (
    <ChartCard
      title={texts.activity}
      name={`activity-by-${per}`}
      wide
      rows={oldestFirst}
      controls={<PeriodChoice value={per} onChange={onChange} />}
      table={
        <FigureTable
          label={texts.activity}
          headings={[heading, texts.hands, texts.players]}
          rows={activity.map(({ period, hands, players }) => [
            nameOfPeriod(period),
            number(hands),
            number(players),
          ])}
        />
      }
    >
      <Pair>
        {(['hands', 'players'] as const).map((figure) => (
          <Half key={figure} title={texts[figure]}>
            <Series
              title={texts[figure]}
              shape="columns"
              height={180}
              wholeNumbers
              formatTick={(value) => number(value)}
              points={everyPeriod.map((each) => ({
                tick: nameOfPeriod(each.period, 'short'),
                value: each[figure],
                lines: [nameOfPeriod(each.period), `${texts[figure]}: ${number(each[figure])}`],
              }))}
            />
          </Half>
        ))}
      </Pair>
    </ChartCard>
  );
}

export function DistributionCard({ report: { pointsDistribution: bins } }: ReportProps): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const last = bins.at(-1);
  const width = last ? last.to - last.from + 1 : 1;
  const starts = Array.from({ length: last ? last.from / width + 1 : 0 }, (_, bin) => String(bin * width));
  return (
    <SeriesCard
      title={texts.distribution}
      name="points"
      note={texts.distributionNote}
      shape="columns"
      heading={texts.points}
      axis={starts.map((start) => ({ key: start, tick: start }))}
      rows={bins.map(({ from, to, share }) => ({
        key: String(from),
        label: `${from}–${to}`,
        estimate: share,
        unit: 'rate',
      }))}
    />
  );
}

export function ForehandCard({ report: { forehandAdvantage } }: ReportProps): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const terms = useTexts(GAME_TERMS);
  return (
    <BarsCard
      title={texts.forehand}
      name="forehand"
      note={texts.forehandNote}
      rows={forehandAdvantage.map(({ tableSize, winRate, fair }) => ({
        key: String(tableSize),
        label: terms.players(tableSize),
        estimate: winRate,
        unit: 'rate',
        fair,
      }))}
    />
  );
}
