import type { StatisticsFilter } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Tile } from '../statistics/tiles';
import { useFormats } from '../../shared/language/formats';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';

const TEXTS = defineTexts({
  en: {
    accuracy: 'Accuracy',
    basis: (hands: number): string => `in ${hands} reviewed ${hands === 1 ? 'hand' : 'hands'}`,
    none: 'no reviewed hand',
    among: (hands: number): string => ` among the latest ${hands}`,
    noStandIns: ", always without a stand-in's moves",
    failed: 'could not be loaded',
  },
  de: {
    accuracy: 'Genauigkeit',
    basis: (hands) => (hands === 1 ? 'in 1 analysierten Spiel' : `in ${hands} analysierten Spielen`),
    none: 'kein analysiertes Spiel',
    among: (hands) => ` unter den letzten ${hands}`,
    noStandIns: ', immer ohne Züge der Vertretung',
    failed: 'ließ sich nicht laden',
  },
});

export function AccuracyTile({
  playerId,
  filter,
}: {
  playerId: string;
  filter: StatisticsFilter;
}): ReactNode {
  const texts = useTexts(TEXTS);
  const { percent } = useFormats();
  const { data, isError } = useQuery({
    queryKey: ['accuracy', playerId, filter],
    queryFn: () => client.reviews.accuracyOf(playerId, { filter }),
  });
  const basis = data && [
    data.hands > 0 ? texts.basis(data.hands) : texts.none,
    data.hasOlderHands && texts.among(data.handsSearched),
    data.hands > 0 && filter.includeStandIns && texts.noStandIns,
  ];
  return (
    <Tile label={texts.accuracy} note={isError ? texts.failed : basis?.filter(Boolean).join('')}>
      {typeof data?.value === 'number' ? percent(data.value) : '–'}
    </Tile>
  );
}
