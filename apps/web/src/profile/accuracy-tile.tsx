import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Tile } from '../charts/tiles';
import { useFormats } from '../language/formats';
import { defineTexts, useTexts } from '../language/texts';
import { client } from '../session/client';

const TEXTS = defineTexts({
  en: {
    accuracy: 'Accuracy',
    basis: (hands: number): string =>
      `in ${hands} reviewed ${hands === 1 ? 'hand' : 'hands'}, whatever the filters`,
    none: 'no recent hand is reviewed',
    failed: 'could not be loaded',
  },
  de: {
    accuracy: 'Genauigkeit',
    basis: (hands) => `in ${hands} analysierten ${hands === 1 ? 'Spiel' : 'Spielen'}, ohne Filter`,
    none: 'zuletzt kein Spiel analysiert',
    failed: 'ließ sich nicht laden',
  },
});

export function AccuracyTile({ playerId }: { playerId: string }): ReactNode {
  const texts = useTexts(TEXTS);
  const { percent } = useFormats();
  const { data, isError } = useQuery({
    queryKey: ['accuracy', playerId],
    queryFn: () => client.reviews.accuracyOf(playerId),
  });
  const basis = data && (data.hands > 0 ? texts.basis(data.hands) : texts.none);
  return (
    <Tile label={texts.accuracy} note={isError ? texts.failed : basis}>
      {typeof data?.value === 'number' ? percent(data.value) : '–'}
    </Tile>
  );
}
