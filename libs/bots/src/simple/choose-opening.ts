import { type Card, type Move, type Opening, rankOf } from '@gaigel/rules';
import type { BotView } from '../bot-view';
import { highest, isTrump, worthOf } from './card-worth';

const SURE_TRICK = 100;
const LIKELY_TRICK = 50;
const RISKS_THE_HAND = -100;

/** Null if the seat has no opening to make. */
export function chooseOpening(view: BotView): Move | null {
  const openings = view.legalMoves.flatMap((move) =>
    'card' in move && move.verb !== 'play' ? [{ verb: move.verb, card: move.card }] : [],
  );
  return openings.length === 0 ? null : highest(openings, ({ verb, card }) => appeal(view, verb, card));
}

function appeal(view: BotView, opening: Opening, card: Card): number {
  switch (opening) {
    case 'geElfen':
      return SURE_TRICK;
    case 'zweiteAlte':
      // At some tables an opponent's twin wins the whole hand.
      return view.cards.filter((held) => held === card).length === 2 ? SURE_TRICK : RISKS_THE_HAND;
    case 'openLead':
      return rankOf(card) === 'A' && !isTrump(view, card) ? LIKELY_TRICK : -worthOf(view, card);
    case 'hoeherHat':
    case 'trumpLead':
      return -worthOf(view, card);
  }
}
