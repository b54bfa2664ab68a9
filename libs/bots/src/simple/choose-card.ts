import { beatsInTrick, bestSeenPlay, type Card, pointsOf, rankOf, sideOf } from '@gaigel/rules';
import { type BotView, ownSide, trumpsArePowerless } from '../bot-view';
import { cheapest, highest, isTrump, preferably, worthOf } from './card-worth';

/** A Zehner or an Ass: worth a trump, and worth giving to a partner. */
const FAT_POINTS = 10;

export function chooseCard(view: BotView, playable: Card[]): Card {
  const cards = trumpsArePowerless(view) ? preferably(playable, (card) => !isTrump(view, card)) : playable;
  const best = bestSeenPlay(view);
  if (playsAufDissle(view)) return duck(view, cards, best?.card);
  if (view.trick.length === 0) return lead(view, cards);
  if (best === null) return cheapest(view, cards);
  if (sideOf(best.seat, view.options.players) === ownSide(view)) return support(view, cards, best.card);
  return contest(view, cards, best.card);
}

/** The bot never announces, but it may stand in for someone who did. */
function playsAufDissle({ announcement, seat }: BotView): boolean {
  return announcement?.kind === 'aufDissle' && announcement.seat === seat;
}

function duck(view: BotView, cards: Card[], best: Card | undefined): Card {
  const losers = preferably(cards, (card) => best !== undefined && !beatsInTrick(view, card, best));
  const spares = preferably(losers, (card) => rankOf(card) !== '7');
  return highest(spares, (card) => worthOf(view, card));
}

function lead(view: BotView, cards: Card[]): Card {
  // Once the others must follow suit, an ace is likely to go through.
  const ace = view.talonSize === 0 ? cards.find((card) => rankOf(card) === 'A') : undefined;
  return ace ?? cheapest(view, cards);
}

function support(view: BotView, cards: Card[], partnersCard: Card): Card {
  const likelyToHold =
    playsLast(view) ||
    isTrump(view, partnersCard) ||
    (trumpsArePowerless(view) && rankOf(partnersCard) === 'A');
  const gifts = cards.filter((card) => !isTrump(view, card) && pointsOf(card) >= FAT_POINTS);
  return likelyToHold && gifts.length > 0 ? cheapest(view, gifts) : cheapest(view, cards);
}

function contest(view: BotView, cards: Card[], opponentsCard: Card): Card {
  const winners = cards.filter((card) => beatsInTrick(view, card, opponentsCard));
  const plainWinners = winners.filter((card) => !isTrump(view, card));
  if (plainWinners.length > 0) return highest(plainWinners, pointsOf);
  if (winners.length === 0 || !isWorthATrump(view)) return cheapest(view, cards);
  // A small trump would only be overtrumped by those still to play.
  return playsLast(view) ? cheapest(view, winners) : highest(winners, pointsOf);
}

function isWorthATrump(view: BotView): boolean {
  const onTheTable = view.trick.reduce((sum, { card }) => sum + (card === null ? 0 : pointsOf(card)), 0);
  // The first trick opens the way to melding and robbing, and averts the Gigackel.
  return onTheTable >= FAT_POINTS || view.tricks[ownSide(view)] === 0;
}

function playsLast(view: BotView): boolean {
  return view.trick.length === view.options.players - 1;
}
