import type { Companion } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { type CardProps, ChartCard, ShowMore } from '../../shared/charts/chart-card';
import { EstimateBars } from '../statistics/estimate-bars';
import { csvOfEstimates, type EstimateRow } from '../statistics/estimates';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { tellApart } from '../../shared/ui/namesakes';
import { nameOf, PlayerName } from '../../shared/ui/player-name';
import { PROFILE_TEXTS } from './profile-texts';

const SHOWN_AT_FIRST = 8;
const SHOWN_PER_CLICK = 50;

/** Shows a player's partners or opponents, the most frequent first. The download has them all. */
export function CompanionsCard({ companions, ...card }: CardProps & { companions: Companion[] }): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const { number } = useFormats();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const distinct = tellApart(companions.map(({ player }) => player));
  const rows = companions.map(({ player, winRate }, place): EstimateRow => ({
    key: player?.id ?? String(place),
    label: nameOf({ player: distinct(player) }),
    shown: <PlayerName who={{ player: distinct(player) }} />,
    estimate: winRate,
    unit: 'rate',
  }));
  return (
    <ChartCard
      {...card}
      empty={texts.noCompany}
      rows={csvOfEstimates(rows)}
      footer={
        rows.length > shown && (
          <ShowMore onClick={() => setShown(shown + SHOWN_PER_CLICK)}>
            {texts.someOf(number(shown), number(rows.length))}
          </ShowMore>
        )
      }
    >
      <EstimateBars rows={rows.slice(0, shown)} />
    </ChartCard>
  );
}
