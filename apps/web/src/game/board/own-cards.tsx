import type { Card } from '@gaigel/client';
import clsx from 'clsx';
import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import { keyedCards } from './board-hand';
import { PlayingCard } from '../cards/playing-card';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { useKeys } from '../../shared/ui/use-keys';
import styles from './own-cards.module.css';
import type { CardChoice } from './card-choice';

const TEXTS = defineTexts({ en: { cards: 'Your cards' }, de: { cards: 'Deine Karten' } });

export function OwnCards({ cards, playing }: { cards: Card[]; playing: CardChoice }): ReactNode {
  const fan = useRef<HTMLDivElement>(null);
  const held = keyedCards(cards);
  const isPlayable = (card: Card): boolean => playing.moves.some((move) => move.card === card);
  const isMyTurn = cards.some(isPlayable);

  useKeys({
    Escape: playing.deselect,
    ...Object.fromEntries(
      held.map(({ key, card }, index) => [
        index + 1,
        ({ repeat }: KeyboardEvent) => repeat || playing.tapCard(key, card),
      ]),
    ),
  });

  // A played card's button disappears with the focus. The focus returns to the fan, so that the next Tab leads to the
  // cards.
  useEffect(() => {
    if (isMyTurn && document.activeElement === document.body) fan.current?.focus({ preventScroll: true });
  }, [isMyTurn, cards]);

  return (
    <div ref={fan} className={styles.fan} role="group" aria-label={useTexts(TEXTS).cards} tabIndex={-1}>
      {held.map(({ key, card }, index) => (
        <button
          key={key}
          className={clsx(styles.card, isMyTurn && (isPlayable(card) ? styles.legal : styles.illegal))}
          style={{ '--offset': index - (held.length - 1) / 2 } as CSSProperties}
          aria-disabled={!isPlayable(card) || playing.isSending}
          aria-current={key === playing.selected}
          aria-keyshortcuts={String(index + 1)}
          onClick={() => playing.tapCard(key, card)}
        >
          <PlayingCard card={card} />
        </button>
      ))}
    </div>
  );
}
