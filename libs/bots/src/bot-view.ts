import { type HandView, sideOf } from '@gaigel/rules';

/** The part of a seat's view that a bot reads; small enough for an API client to build. */
export type BotView = Pick<
  HandView,
  | 'seat'
  | 'cards'
  | 'trumps'
  | 'talonSize'
  | 'opening'
  | 'announcement'
  | 'trick'
  | 'points'
  | 'tricks'
  | 'legalMoves'
> & { options: Pick<HandView['options'], 'players'> };

/** Only a seat has legal moves, so a view that leads to one has a side. */
export function ownSide(view: BotView): number {
  return sideOf(view.seat!, view.options.players);
}

/** In such a trick a trump is wasted at best, and at some tables it forfeits the hand. */
export function trumpsArePowerless(view: BotView): boolean {
  return view.tricks.every((count) => count === 0) && view.opening !== 'openLead';
}
