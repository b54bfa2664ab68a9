import { actionOf, cloneHand, emptyPile, type Move, sideStateAt, WINNING_POINTS } from '@gaigel/rules';
import { judgeOf } from './club/card-scorer';
import { anyMeld, cardMoves, highest, trueAus, withVerb } from './common/basic-moves';
import { NO_HINTS } from './common/beliefs';
import type { Knowledge } from './common/knowledge';
import type { Chance } from './common/rng';

/** In this share of hands it counts too few points, by up to so many. */
const MISCOUNTS = 0.2;
const WORST_MISCOUNT = 12;
/** At each of its turns. */
const OVERLOOKS_THE_DISS = 0.3;
/** How far its judgement of a card may be off, on the scale of the weights. */
const BLUR = 60;

/** `ofHand` gives the same draws all through a hand, and `ofTurn` until the next card. */
export function beginnerMove(
  knowledge: Knowledge,
  moves: Move[],
  ofHand: Chance,
  ofTurn: Chance,
): Move | null {
  const overlooked = ofHand.is(MISCOUNTS) ? 1 + ofHand.below(WORST_MISCOUNT) : 0;
  const counted = sideStateAt(knowledge.hand, knowledge.seat).points - overlooked;
  return (
    (counted >= WINNING_POINTS ? trueAus(knowledge, moves) : null) ??
    anyMeld(knowledge, moves) ??
    (ofTurn.is(OVERLOOKS_THE_DISS) ? null : withVerb(moves, 'rob')) ??
    plausibleCard(knowledge, moves, ofTurn)
  );
}

/** It thinks as a club player does, but blurred, with no memory for cards and no eye for signals. */
function plausibleCard({ hand, seat, signalled }: Knowledge, moves: Move[], chance: Chance): Move | null {
  const cards = cardMoves(moves);
  if (cards.length === 0) return null;
  const forgetful = cloneHand(hand);
  forgetful.played = emptyPile();
  const judge = judgeOf(
    forgetful,
    seat,
    signalled.map(() => NO_HINTS),
  );
  return highest(cards, (move) => judge.scoreOf(actionOf(move)) + BLUR * chance.fraction());
}

export function randomMove(knowledge: Knowledge, moves: Move[], chance: Chance): Move | null {
  const cards = cardMoves(moves);
  return (
    trueAus(knowledge, moves) ??
    anyMeld(knowledge, moves) ??
    withVerb(moves, 'rob') ??
    (cards.length > 0 ? chance.oneOf(cards) : null)
  );
}
