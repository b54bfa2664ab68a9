import type { Card } from '@gaigel/client';
import { useState } from 'react';
import { keyedCards } from '../../game/board/board-hand';
import type { CardChoice, LegalMove } from '../../game/board/card-choice';
import type { Decision } from '../reviews/findings';
import { advisedIn, type Alternative, type Attempt, attemptOf, type Tried } from './attempt';

export interface Attempts {
  choice: CardChoice;
  latest: Attempt | null;
  /** The move that the player found or was shown, or null while they are still looking. */
  answer: Alternative | null;
  attempt: (move: Tried) => void;
  giveUp: () => void;
}

/** Turns taps on the player's cards into tries at the better move. Nothing is sent to the server. */
export function useAttempts(decision: Decision, cards: Card[]): Attempts {
  const [latest, setLatest] = useState<Attempt | null>(null);
  const [answer, setAnswer] = useState<Alternative | null>(null);
  const [lifted, setLifted] = useState<{ key: string; choices: LegalMove[] } | null>(null);
  const moves = decision.alternatives.flatMap(({ move }) => move ?? []);

  function attempt(move: Tried): void {
    const result = attemptOf(decision, move);
    setLifted(null);
    setLatest(result);
    if (result.outcome === 'found') setAnswer(result.alternative);
  }

  function tapCard(key: string, card: Card): void {
    if (answer) return;
    const choices = moves.filter((move) => move.card === card);
    const needsOpening = choices.length > 1;
    if (!needsOpening) attempt(choices[0] ?? { verb: 'play', card, suit: null, side: null });
    setLifted({ key, choices: needsOpening ? choices : [] });
  }

  const answerCard = answer && [answer.move, ...answer.followUp].find((move) => move?.card)?.card;
  const answerKey = keyedCards(cards).find(({ card }) => card === answerCard)?.key;
  return {
    choice: {
      moves: answer ? moves.filter(({ card }) => card === answerCard) : moves,
      selected: (answer ? answerKey : lifted?.key) ?? null,
      choices: answer ? [] : (lifted?.choices ?? []),
      isSending: answer !== null,
      tapCard,
      send: (move) => attempt(move as LegalMove),
      deselect: () => setLifted(null),
    },
    latest,
    answer,
    attempt,
    giveUp() {
      setLatest(null);
      setAnswer(advisedIn(decision));
    },
  };
}
