import {
  actionOf,
  has,
  heldBy,
  idOf,
  type Move,
  PAIR_CARDS,
  type Signal,
  sideAt,
  turnOf,
} from '@gaigel/rules';
import { askedLead } from '../common/asked-lead';
import { anyMeld, cardMoves, highest, trueAus, withVerb } from '../common/basic-moves';
import { HALF_THE_FORTY, matchesFaceUpCard, NO_BELIEFS, signalFor, worthSignalling } from '../common/beliefs';
import type { BotView } from '../common/bot-view';
import { beliefsOf, type Knowledge } from '../common/knowledge';
import { scorerFor } from './card-scorer';

/** The bot gives up this much of a card's score to lead what a partner has asked for. */
const ASKED_LEAD = 20;

export function clubMove(knowledge: Knowledge, view: BotView): Move | null {
  return clubMoveBeforeCard(knowledge, view) ?? bestCard(knowledge, view);
}

/** Picks a call, meld, announcement or rob. Melding comes before robbing, which gives the Diß away. */
export function clubMoveBeforeCard(knowledge: Knowledge, view: BotView): Move | null {
  const moves = view.legalMoves;
  return (
    trueChallenge(knowledge, moves) ??
    trueAus(knowledge, moves) ??
    anyMeld(knowledge, moves) ??
    withVerb(moves, 'aufFarbe') ??
    withVerb(moves, 'aufSiebener') ??
    useOfDiss(knowledge, view)
  );
}

/** Returns a true signal that the partners have not been sent yet. */
export function clubSignal({ hand, seat, signalled }: Knowledge): Signal | null {
  const news = worthSignalling(hand, heldBy(hand, seat)) & ~signalled[seat]!;
  return news === NO_BELIEFS ? null : signalFor(hand, news);
}

function trueChallenge({ hand }: Knowledge, moves: Move[]): Move | null {
  return moves.find((move) => move.verb === 'challenge' && hand.sides[move.side]!.uebergaigelt) ?? null;
}

/**
 * The bot robs, unless the face-up card would make a partner's forty. It then claims, which offers the card
 * for one round.
 */
function useOfDiss({ hand, seat, signalled }: Knowledge, { legalMoves, memory }: BotView): Move | null {
  const latest = memory?.findLast((event) => event.type === 'TrumpClaimed' || event.type === 'TrickTaken');
  if (hand.claimant === seat && latest?.type === 'TrumpClaimed') return null;
  const partnerWantsIt = signalled.some(
    (beliefs, other) =>
      beliefs & HALF_THE_FORTY && other !== seat && sideAt(hand, other) === sideAt(hand, seat),
  );
  const offers =
    partnerWantsIt &&
    has(PAIR_CARDS, hand.talon[0]!) &&
    hand.rules.options.secondDiss === 'partner' &&
    !matchesFaceUpCard(hand, heldBy(hand, seat));
  return (offers ? withVerb(legalMoves, 'claim') : null) ?? withVerb(legalMoves, 'rob');
}

function bestCard(knowledge: Knowledge, view: BotView): Move | null {
  if (turnOf(knowledge.hand) !== knowledge.seat) return null;
  const scorer = scorerFor(knowledge.hand, knowledge.seat, beliefsOf(knowledge));
  const asked = askedLead(knowledge, view);
  return highest(
    cardMoves(view.legalMoves),
    (move) => scorer.scoreOf(actionOf(move)) + (has(asked, idOf(move.card)) ? ASKED_LEAD : 0),
  );
}
