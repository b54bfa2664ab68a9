// The bots and their search use these parts of the engine, which work on integer cards without copies or
// events.
export { type Action, actionOf, CARD_ACTIONS, PLAIN_ACTIONS, SUIT_ACTIONS } from './actions';
export { hasUncalledWin } from './calls';
export { playCard } from './card-play';
export * from './card-set';
export { dealIds } from './deal';
export { playableCards, trumpsAreBanned } from './duties';
export { cardCounts, collected, keptForFive, playsAufDissle } from './five';
export {
  cardInTrick,
  heldBy,
  isFirstTrick,
  seatInTrick,
  sideAt,
  sideStateAt,
  talonLasts,
  trickSize,
} from './hand';
export { legalActions, refusalOf } from './legality';
export { refuseMeld, refuseMeldDiss, refuseMeldingNow } from './melds';
export { openingCards, openingIsDue } from './openings';
export { addTo, countIn, emptyPile, type Pile, removeFrom } from './pile';
export { refuseRob } from './robbing';
export { compileRules } from './ruleset';
export { type SeatSnapshot, handFromView, noteSeenEvent, seenDeal, turnOver, UNSEEN } from './seen-hand';
export { stepHand } from './decide';
export { bestPosition, cardsBeating, type Contest, contestOf } from './trick';
export { drawAfterTrick } from './trick-end';
