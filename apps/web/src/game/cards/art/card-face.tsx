import type { Card, Suit } from '@gaigel/client';
import { memo, type ReactElement } from 'react';
import { CornerIndex } from './corner-index';
import { Court } from './courts/court';
import { Daus } from './daus';
import { DoubleHeaded, BlankCard } from './parts/layout';
import { Pips } from './pips';
import type { Pack, Rank, SignProps } from './parts/signs';

function Picture({ rank, ...sign }: SignProps & { rank: Rank }): ReactElement {
  if (rank === 'A') return <Daus {...sign} />;
  if (rank === 'T' || rank === '7') return <Pips rank={rank} {...sign} />;
  return <Court rank={rank} {...sign} />;
}

export const CardFace = memo(function CardFace({ card, pack }: { card: Card; pack: Pack }): ReactElement {
  const suit = card[0] as Suit;
  const rank = card[1] as Rank;
  return (
    <BlankCard>
      <Picture suit={suit} pack={pack} rank={rank} />
      <DoubleHeaded>
        <CornerIndex suit={suit} pack={pack} rank={rank} />
      </DoubleHeaded>
    </BlankCard>
  );
});
