import type { Card, Suit } from '@gaigel/client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useCardNames } from '../../shared/language/card-names';
import { usePreferences } from '../../shared/preferences';
import { CardBack, CardFace, SuitSign } from './art';

/** Draws a card in the player's pack, as wide as `--card-width`. Null draws a back, which screen readers skip. */
export function PlayingCard({ card, className }: { card: Card | null; className?: string }): ReactNode {
  const { pack } = usePreferences();
  const names = useCardNames();
  const label = card && { role: 'img', 'aria-label': names.card(card) };
  return (
    <span className={clsx('playing-card', className)} {...label}>
      {card ? <CardFace card={card} pack={pack} /> : <CardBack />}
    </span>
  );
}

/** Draws a suit's sign in the player's pack. With `named`, its name is shown as well as spoken. */
export function SuitMark({ suit, named = false }: { suit: Suit; named?: boolean }): ReactNode {
  const { pack } = usePreferences();
  return (
    <span className="suit-mark">
      <SuitSign suit={suit} pack={pack} />
      <span className={clsx(!named && 'spoken')}>{useCardNames().suit(suit)}</span>
    </span>
  );
}
