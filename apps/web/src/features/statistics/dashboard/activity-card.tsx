import type { ServerReport } from '@gaigel/client';
import type { ReactNode } from 'react';
import { isLong, placesOf, timeAxis } from '../../../shared/charts/axis';
import { ChartCard, FigureTable, Half, Note, Pair } from '../../../shared/charts/chart-card';
import { CHART_TEXTS } from '../../../shared/charts/chart-texts';
import { PeriodChoice } from '../controls';
import { PERIOD_NAMES } from '../../../shared/charts/period-names';
import { keyOfPlace, type Period, periodOfKey } from '../../../shared/charts/periods';
import { Series } from '../../../shared/charts/series';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { DASHBOARD_TEXTS } from './dashboard-texts';

interface ActivityProps {
  report: ServerReport;
  per: Period;
  onChange: (per: Period) => void;
}

export function ActivityCard({ report: { activity }, per, onChange }: ActivityProps): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const { period: heading, handsInAll } = useTexts(CHART_TEXTS);
  const { number } = useFormats();
  const nameOfPeriod = useTexts(PERIOD_NAMES);
  const keys = activity.map(({ period }) => period);
  if (keys.length === 0) return null;

  // The period is read from the keys, because the former report is still shown while the one for another period loads.
  const shownPer = periodOfKey(keys[0]!);
  const axis = timeAxis(keys, nameOfPeriod);
  const played = new Map(activity.map((each) => [axis.placeOf(each.period), each]));
  // An area chart needs a zero only at each end of a stretch without play.
  const periods = placesOf(axis)
    .filter((place) => !isLong(axis) || [place - 1, place, place + 1].some((near) => played.has(near)))
    .map((place) => ({
      place,
      name: nameOfPeriod(keyOfPlace(shownPer, place)),
      hands: 0,
      players: 0,
      ...played.get(place),
    }));
  const range = [...new Set([periods[0]!.name, periods.at(-1)!.name])].join(' – ');
  const total = activity.reduce((sum, { hands }) => sum + hands, 0);
  return (
    <ChartCard
      title={texts.activity}
      name={`activity-by-${shownPer}`}
      wide
      rows={activity.toReversed()}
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
      footer={<Note>{`${range}. ${handsInAll(number(total))} ${texts.playersNote[shownPer]}`}</Note>}
    >
      <Pair>
        {(['hands', 'players'] as const).map((figure) => (
          <Half key={figure} title={texts[figure]}>
            <Series
              title={texts[figure]}
              shape={isLong(axis) ? 'area' : 'columns'}
              axis={axis}
              height={180}
              wholeNumbers
              formatTick={(value) => number(value)}
              points={periods.map((each) => ({
                place: each.place,
                value: each[figure],
                lines: [each.name, `${texts[figure]}: ${number(each[figure])}`],
              }))}
            />
          </Half>
        ))}
      </Pair>
    </ChartCard>
  );
}
