import { type Move, type Verb, WINNING_POINTS } from '@gaigel/rules';
import { type BotView, ownSide, trumpsArePowerless } from '../bot-view';
import { chooseCard } from './choose-card';
import { chooseOpening } from './choose-opening';

/**
 * One move at a time: ask again after every change, in turn or not. Null means that there is nothing to do
 * now, which is never so on the seat's own turn. The same view always gives the same move.
 */
export function chooseMove(view: BotView): Move | null {
  if (view.legalMoves.length === 0) return null;
  // The Diß is melded before robbing gives it away.
  return trueAus(view) ?? meld(view) ?? legal(view, 'meldDiss') ?? legal(view, 'rob') ?? cardMove(view);
}

function legal(view: BotView, verb: Verb): Move | null {
  return view.legalMoves.find((move) => move.verb === verb) ?? null;
}

function trueAus(view: BotView): Move | null {
  return view.points[ownSide(view)]! >= WINNING_POINTS ? legal(view, 'aus') : null;
}

function meld(view: BotView): Move | null {
  // Under `playFromPair` the forty would force a trump into the first trick, so it waits for the seat's card.
  const fortyMustWait = trumpsArePowerless(view) && !view.trick.some(({ seat }) => seat === view.seat);
  return (
    view.legalMoves.find((move) => move.verb === 'meld' && !(fortyMustWait && move.suit === view.trumps)) ??
    null
  );
}

function cardMove(view: BotView): Move | null {
  const playable = view.legalMoves.flatMap((move) => (move.verb === 'play' ? [move.card] : []));
  return playable.length > 0 ? { verb: 'play', card: chooseCard(view, playable) } : chooseOpening(view);
}
