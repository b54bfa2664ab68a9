import { actionOf, cloneHand, emptyPile, type Move, sideStateAt, WINNING_POINTS } from '@gaigel/rules';
import { scorerFor } from './club/card-scorer';
import { anyMeld, cardMoves, highest, trueAus, withVerb } from './common/basic-moves';
import { NO_BELIEFS } from './common/beliefs';
import type { Knowledge } from './common/knowledge';
import type { Rng } from './common/rng';

/** In this share of hands the beginner undercounts its points, by up to `MAX_MISCOUNT`. */
const MISCOUNT_CHANCE = 0.2;
const MAX_MISCOUNT = 12;
/** The probability, on each of its turns, that the beginner overlooks a chance to rob. */
const OVERLOOKS_THE_DISS = 0.3;
/** The largest random error in the beginner's score for a card, on the scale of the weights. */
const SCORE_NOISE = 60;

/** `handRng` gives the same draws throughout a hand, and `turnRng` until the next card is played. */
export function beginnerMove(knowledge: Knowledge, moves: Move[], handRng: Rng, turnRng: Rng): Move | null {
  const overlooked = handRng.is(MISCOUNT_CHANCE) ? 1 + handRng.below(MAX_MISCOUNT) : 0;
  const counted = sideStateAt(knowledge.hand, knowledge.seat).points - overlooked;
  return (
    (counted >= WINNING_POINTS ? trueAus(knowledge, moves) : null) ??
    anyMeld(knowledge, moves) ??
    (turnRng.is(OVERLOOKS_THE_DISS) ? null : withVerb(moves, 'rob')) ??
    plausibleCard(knowledge, moves, turnRng)
  );
}

/** Scores cards as the club bot does, but with noise, and ignoring played cards and signals. */
function plausibleCard({ hand, seat, signalled }: Knowledge, moves: Move[], rng: Rng): Move | null {
  const cards = cardMoves(moves);
  if (cards.length === 0) return null;
  const forgetful = cloneHand(hand);
  forgetful.played = emptyPile();
  const scorer = scorerFor(
    forgetful,
    seat,
    signalled.map(() => NO_BELIEFS),
  );
  return highest(cards, (move) => scorer.scoreOf(actionOf(move)) + SCORE_NOISE * rng.fraction());
}

export function randomMove(knowledge: Knowledge, moves: Move[], rng: Rng): Move | null {
  const cards = cardMoves(moves);
  return (
    trueAus(knowledge, moves) ??
    anyMeld(knowledge, moves) ??
    withVerb(moves, 'rob') ??
    (cards.length > 0 ? rng.oneOf(cards) : null)
  );
}
