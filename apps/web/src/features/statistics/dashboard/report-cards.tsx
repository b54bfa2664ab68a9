import type { ServerReport } from '@gaigel/client';
import type { ReactNode } from 'react';
import { numberAxis } from '../../../shared/charts/axis';
import { BarsCard } from '../estimate-bars';
import { SeriesCard } from '../estimate-series';
import { METRIC_UNITS, METRIC_WORDS } from '../metrics';
import { GAME_TERMS } from '../../../shared/language/game-terms';
import { useTexts } from '../../../shared/language/texts';
import { DASHBOARD_TEXTS } from './dashboard-texts';

const INCIDENTS = ['gigackelHands', 'ausHands', 'uebergaigelnHands', 'challengeHands'] as const;

interface ReportProps {
  report: ServerReport;
}

export function DistributionCard({ report: { pointsDistribution: bins } }: ReportProps): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const last = bins.at(-1);
  return (
    <SeriesCard
      title={texts.distribution}
      name="points"
      note={texts.distributionNote}
      heading={texts.points}
      axis={last && numberAxis(last.from, last.to - last.from + 1)}
      rows={bins.map(({ from, to, share }) => ({
        key: String(from),
        label: `${from}–${to}`,
        estimate: share,
        unit: 'rate',
      }))}
    />
  );
}

export function IncidentsCard({ report: { metrics } }: ReportProps): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const words = useTexts(METRIC_WORDS);
  return (
    <BarsCard
      title={texts.incidents}
      name="incidents"
      note={texts.incidentsNote}
      rows={INCIDENTS.map((key) => ({
        key,
        label: words[key][0],
        estimate: metrics[key],
        unit: METRIC_UNITS[key],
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
