import {
  type Action,
  actionOf,
  cloneHand,
  type Hand,
  has,
  hasUncalledWin,
  idOf,
  legalMoves,
  type Move,
  pairOf,
  printMove,
  sevenOf,
  stepHand,
  turnOf,
} from '@gaigel/rules';
import { anyMeld, cardMoves, trueAus, withVerb } from '../common/basic-moves';
import type { MadeMove } from './timeline';

/** What a seat does until it is another's turn: a card, with any melds or robs before it. */
export type Plan = Action[];

export interface Option {
  /** Null stands for waiting, which is an option out of turn. */
  move: Move | null;
  /** Every plan begins with the move. A meld or a rob is as good as the best card that can follow it. */
  plans: Plan[];
}

/**
 * Lists the options, starting with the move made. The plans are legal in every deal that the seat cannot tell
 * from this one.
 */
export function optionsOf(hand: Hand, seat: number, made: Move): Option[] {
  const others = legalMoves(hand, seat).filter(
    (move) => !isSameMove(move, made) && !isFalseCall(hand, seat, move),
  );
  const options: Option[] = [made, ...others].map((move) => ({ move, plans: plansFor(hand, seat, move) }));
  return turnOf(hand) === seat ? options : [...options, { move: null, plans: [[]] }];
}

/** Returns the plan to rob and then play the same card, or null if the card could not follow a rob. */
export function afterRobbing({ seat, move, before }: MadeMove): Plan | null {
  const rob = withVerb(legalMoves(before.hand, seat), 'rob');
  const plans = rob && 'card' in move ? plansFor(before.hand, seat, rob) : [];
  return plans.findLast((plan) => isSameMove(plan.at(-1)!.move, move)) ?? null;
}

/** Whether the plan melds or robs with the very card that the seat played instead. */
export function usesCardOf({ move, before }: MadeMove, [first]: Plan): boolean {
  if (!('card' in move)) return false;
  const card = idOf(move.card);
  if (first?.verb === 'meld') return has(pairOf(first.target), card);
  return first?.verb === 'rob' && card === sevenOf(before.hand.trumps);
}

export function isSameMove(one: Move, other: Move): boolean {
  return printMove(0, one) === printMove(0, other);
}

/** Whether the move is a call that forfeits the hand, as any player who has counted would know. */
export function isFalseCall(hand: Hand, seat: number, move: Move): boolean {
  if (move.verb === 'challenge') return !hand.sides[move.side]!.uebergaigelt;
  return move.verb === 'aus' && !hasUncalledWin(hand, seat);
}

function plansFor(start: Hand, seat: number, first: Move): Plan[] {
  if ('card' in first) return [[actionOf(first)]];
  const hand = cloneHand(start);
  const plans: Plan[] = [];
  const steps: Plan = [];
  for (let next: Move | null = first; next !== null;) {
    steps.push(actionOf(next));
    stepHand(hand, seat, steps.at(-1)!);
    const moves = legalMoves(hand, seat);
    const cards = cardMoves(moves);
    plans.push(...(cards.length === 0 ? [[...steps]] : cards.map((card) => [...steps, actionOf(card)])));

    const knowledge = { hand, seat, signalled: [] };
    // A claim that is taken at once would be a rob.
    const rob = first.verb === 'claim' ? null : withVerb(moves, 'rob');
    next = trueAus(knowledge, moves) ?? anyMeld(knowledge, moves) ?? rob;
  }
  return plans;
}
