import type { Opening, Verb } from '@gaigel/client';
import { type Lineup, namesOfSide, sidesOf } from '../../game/board/lineup';
import { useCardNames } from '../../shared/language/card-names';
import { OPENINGS } from '../../shared/language/game-terms';
import { useTexts } from '../../shared/language/texts';
import { PRACTICE_TEXTS } from '../practice/practice-texts';
import type { Tried } from './attempt';
import { LESSON_TEXTS } from './lesson-texts';

/** Returns a function that names a move as the table's cards and buttons do. */
export function useMoveWords(lineup: Lineup): (move: Tried) => string {
  const { wait } = useTexts(LESSON_TEXTS);
  const verbs: Partial<Record<Verb, string>> = useTexts(PRACTICE_TEXTS).verbs;
  const names = useCardNames();
  return (move) => {
    if (move === null) return wait;
    const { verb, card, suit, side } = move;
    if (card)
      return verb === 'play' ? names.card(card) : `${names.card(card)} (${OPENINGS[verb as Opening]})`;
    const label = verbs[verb]!.replace('!', '');
    if (suit) return `${label} (${names.suit(suit)})`;
    return side !== null && sidesOf(lineup).length > 2 ? `${label} (${namesOfSide(lineup, side)})` : label;
  };
}
