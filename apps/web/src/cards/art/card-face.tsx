import type { Card, Suit } from '@gaigel/client';
import { memo, type ReactElement } from 'react';
import { CornerIndex } from './corner-index';
import { DoubleHeaded, Stock } from './layout';
import { Sign } from './signs';
import type { Pack, Rank } from './types';

export const CardFace = memo(function CardFace({ card, pack }: { card: Card; pack: Pack }): ReactElement {
  const suit = card[0] as Suit;
  const rank = card[1] as Rank;
  return (
    <Stock>
      <Sign suit={suit} pack={pack} x={50} y={80} scale={2.4} />
      <DoubleHeaded>
        <CornerIndex suit={suit} pack={pack} rank={rank} />
      </DoubleHeaded>
    </Stock>
  );
});
