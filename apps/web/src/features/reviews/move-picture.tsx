import type { ReactNode } from 'react';
import { PlayingCard, SuitMark } from '../../game/cards/playing-card';
import { GAME_TERMS, OPENINGS } from '../../shared/language/game-terms';
import { useTexts } from '../../shared/language/texts';
import type { ReviewedMove } from './findings';
import { REVIEW_TEXTS } from './review-texts';
import styles from './review.module.css';

/** Shows a move as its card, or as a word if it has none. Null stands for waiting. */
export function MovePicture({ move }: { move: ReviewedMove['move'] | null }): ReactNode {
  const names: Record<string, string> = {
    ...useTexts(GAME_TERMS).reasons,
    ...OPENINGS,
    ...useTexts(REVIEW_TEXTS).moves,
  };
  const name = names[move?.verb ?? 'wait'];
  if (move?.card) {
    return (
      <>
        <PlayingCard card={move.card} />
        {name && <small>{name}</small>}
      </>
    );
  }
  return (
    <span className={styles.word}>
      {name} {move?.suit && <SuitMark suit={move.suit} />}
    </span>
  );
}
