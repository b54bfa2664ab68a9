// Who is winning the current trick, from a view alone: for bots and clients, who have no `Hand`.
import { has, idOf } from './card-set';
import { type Card, SUITS } from './cards';
import { cardsBeating, contestOf } from './trick';
import type { HandView } from './view-types';

export type TrickView = Pick<HandView, 'trumps' | 'opening' | 'trick' | 'tricks'>;

/** Null while no card counts, or one that does lies face down. */
export function bestSeenPlay(view: TrickView): { seat: number; card: Card } | null {
  let best: { seat: number; card: Card } | null = null;
  for (const { seat, card, counts } of view.trick) {
    if (!counts) continue;
    if (card === null) return null;
    if (best === null || beatsInTrick(view, card, best.card)) best = { seat, card };
  }
  return best;
}

/** Whether `card` would take the current trick from `best`. */
export function beatsInTrick(view: TrickView, card: Card, best: Card): boolean {
  const firstTrick = view.tricks.every((count) => count === 0);
  const contest = contestOf(firstTrick, view.opening);
  return has(cardsBeating(idOf(best), SUITS.indexOf(view.trumps), contest), idOf(card));
}
