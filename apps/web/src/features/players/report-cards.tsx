import type { Metric, PlayerReport, StatisticsFilter } from '@gaigel/client';
import type { ReactNode } from 'react';
import { ChartCard, Half, Pair } from '../../shared/charts/chart-card';
import { BarsCard, EstimateBars } from '../statistics/estimate-bars';
import { csvOfEstimates, type EstimateRow } from '../statistics/estimates';
import { METRIC_UNITS, METRIC_WORDS } from '../statistics/metrics';
import { EstimateTile, MetricTile, Tile, Tiles, useMatchesRemark } from '../statistics/tiles';
import { useFormats } from '../../shared/language/formats';
import { OPENINGS } from '../../shared/language/game-terms';
import { useTexts } from '../../shared/language/texts';
import { CompanionsCard } from './companions-card';
import { PROFILE_TEXTS } from './profile-texts';

interface ReportProps {
  report: PlayerReport;
}

export function Headlines({
  report: { hands, matchWinRate, metrics },
  filter,
  children,
}: ReportProps & { filter: StatisticsFilter; children: ReactNode }): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  return (
    <Tiles>
      <Tile label={texts.hands}>{useFormats().number(hands)}</Tile>
      <MetricTile metric="winRate" of={metrics} />
      <EstimateTile
        label={texts.matches}
        estimate={matchWinRate}
        unit="rate"
        remark={useMatchesRemark(filter)}
      />
      <MetricTile metric="points" of={metrics} />
      <MetricTile metric="gigackelGiven" of={metrics} />
      <MetricTile metric="gigackelTaken" of={metrics} />
      {children}
    </Tiles>
  );
}

export function ReportCards({ report }: ReportProps): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const words = useTexts(METRIC_WORDS);
  const { metrics, luck, partners, opponents } = report;
  const rowOf = (key: Metric, fair?: number | null): EstimateRow => ({
    key,
    label: words[key][0],
    estimate: metrics[key],
    unit: METRIC_UNITS[key],
    fair,
  });
  const rowsOf = (...keys: Metric[]): EstimateRow[] => keys.map((key) => rowOf(key));

  return (
    <>
      <Openings report={report} />
      <BarsCard
        title={texts.calls}
        name="calls"
        note={texts.callsNote}
        rows={rowsOf('ausCalls', 'untergaigeln', 'uebergaigeln', 'challenges', 'challengesUpheld')}
      />
      <BarsCard
        title={texts.melds}
        name="melds"
        note={texts.meldsNote}
        rows={rowsOf('twenties', 'forties', 'robs', 'claims')}
      />
      <BarsCard
        title={texts.luck}
        name="luck"
        note={texts.luckNote}
        aroundFair
        rows={[
          rowOf('trumpsDealt', luck.trumps.fair),
          rowOf('acesDealt', luck.aces.fair),
          rowOf('pairsDealt', luck.pairs.fair),
        ]}
      />
      <Streaks report={report} />
      <CompanionsCard
        title={texts.partners}
        name="partners"
        note={texts.partnersNote}
        companions={partners}
      />
      <CompanionsCard
        title={texts.opponents}
        name="opponents"
        note={texts.opponentsNote}
        companions={opponents}
      />
    </>
  );
}

function Openings({ report: { openings } }: ReportProps): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const [shares, wins] = (['share', 'winRate'] as const).map((figure) =>
    openings.map((each): EstimateRow => ({
      key: `${each.opening}.${figure}`,
      label: OPENINGS[each.opening],
      estimate: each[figure],
      unit: 'rate',
    })),
  ) as [EstimateRow[], EstimateRow[]];
  return (
    <ChartCard title={texts.openings} name="openings" wide rows={csvOfEstimates([...shares, ...wins])}>
      <Pair>
        <Half title={texts.openingShares}>
          <EstimateBars rows={shares} />
        </Half>
        <Half title={texts.openingWins}>
          <EstimateBars rows={wins} />
        </Half>
      </Pair>
    </ChartCard>
  );
}

function Streaks({ report: { streaks } }: ReportProps): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const words = useTexts(METRIC_WORDS);
  const { number } = useFormats();
  const { winRate, ...runs } = streaks;
  return (
    <ChartCard
      title={texts.streaks}
      name="streaks"
      note={texts.streaksNote(number(winRate.count))}
      rows={[{ ...runs, hands: winRate.count, wins: winRate.total }]}
    >
      <Tiles>
        <Tile label={runs.current < 0 ? texts.losingNow : texts.winningNow}>{Math.abs(runs.current)}</Tile>
        <EstimateTile label={words.winRate[0]} estimate={winRate} unit="rate" />
        <Tile label={texts.longestWinning}>{runs.longestWinning}</Tile>
        <Tile label={texts.longestLosing}>{runs.longestLosing}</Tile>
      </Tiles>
    </ChartCard>
  );
}
