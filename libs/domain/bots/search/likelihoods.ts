// These functions weigh what a seat's play suggests but does not prove, by how likely the club bot was to
// play that way.
import {
  ALL_CARDS,
  CARD_ACTIONS,
  CARDS,
  cloneHand,
  countIn,
  firstOf,
  has,
  openingCards,
  NO_CARDS,
  only,
  type Opening,
  pairedKoenige,
  pairOf,
  playableCards,
  refuseMeldingNow,
  refuseRob,
  type SeenCardPlayed,
  sevenOf,
  sideAt,
  sizeOf,
  talonLasts,
  withoutFirst,
} from '@gaigel/rules';
import { scorerFor } from '../club/card-scorer';
import { beliefIn, type Beliefs, HALF_THE_FORTY, NO_BELIEFS, worthSignalling } from '../common/beliefs';
import type { SeenSignal } from '../common/bot-view';
import { beliefsOf, type Knowledge } from '../common/knowledge';
import type { CardLikelihood, Likelihood } from './card-tracker';

/** Each of these is the probability that a seat behaves in this way. */
const KEEPS_A_PAIR_QUIET = 0.03;
const LEAVES_THE_FACE_UP_CARD = 0.05;
const SIGNALS_FALSELY = 0.03;
const KEEPS_NEWS_FROM_PARTNER = 0.15;
const PLAYS_ANY_CARD = 0.06;
/** A card that scores this many points less than another is played 2.7 times less often. */
const SPREAD = 5;
const CLOSE_SPREAD = 1.5;
const MAX_GAP = 60;
/** The size of the cache is a prime, so that hands spread evenly over it. */
const CACHE_SLOTS = 251;
const NO_OPENING = ['play'] as const;

/** Weighs a hand by a signal that the seat sent, or by the melds, robs and signals that it left out before its card. */
export function likelihoodOfBehaviour(
  before: Knowledge,
  event: SeenSignal | SeenCardPlayed,
  signals: boolean,
): Likelihood {
  const { seat } = event;
  const hand = cloneHand(before.hand);
  if (event.type === 'SignalSent') {
    const belief = beliefIn(hand, event.signal);
    if (belief === HALF_THE_FORTY) return (held) => (held.once & pairOf(hand.trumps) ? 1 : SIGNALS_FALSELY);
    return (held) => (belief & ~worthSignalling(hand, held) ? SIGNALS_FALSELY : 1);
  }

  const { held: shown, melded } = hand.seats[seat]!;
  const diss = only(sevenOf(hand.trumps));
  shown.once |= diss;
  const couldRob = hand.claimant === null && refuseRob(hand, seat) === null;
  const couldMeld =
    refuseMeldingNow(hand, seat) === null && (talonLasts(hand) || hand.rules.options.meldAfterTalon);
  // Opponents' signals mostly go unnoticed, and many people send none: silence counts only in a partner who signals.
  const untold =
    signals && sideAt(hand, seat) === sideAt(hand, before.seat) ? ~before.signalled[seat]! : NO_BELIEFS;
  return (held) => {
    let likelihood = couldRob && held.once & diss ? LEAVES_THE_FACE_UP_CARD : 1;
    const unmelded = (held.once & ~melded.once) | (held.twice & ~melded.twice);
    if (couldMeld && pairedKoenige(unmelded) !== NO_CARDS) likelihood *= KEEPS_A_PAIR_QUIET;
    if (untold !== NO_BELIEFS && worthSignalling(hand, held) & untold) likelihood *= KEEPS_NEWS_FROM_PARTNER;
    return likelihood;
  };
}

/** Weighs a hand by the card that the seat chose from it. Each card is scored once, as if the others did not matter. */
export function quickCardLikelihood(
  before: Knowledge,
  seat: number,
  opening: Opening | undefined,
): CardLikelihood {
  const hand = cloneHand(before.hand);
  const player = hand.seats[seat]!;
  const scorer = scorerFor(hand, seat, beliefsKnownTo(seat, before)).withHandSize(
    countIn(before.hand.seats[before.seat]!.held),
  );
  const scores = CARDS.map((_, card) => {
    if (opening === undefined) return scorer.scoreOfCard(card);
    return Math.max(
      ...hand.rules.openings.map((verb) => {
        player.held = { once: only(card), twice: NO_CARDS };
        const allowed = verb !== 'trumpLead' && has(openingCards(hand, seat, verb), card);
        return allowed ? scorer.scoreOf(CARD_ACTIONS[verb][card]!) : -Infinity;
      }),
    );
  });
  const best = Math.max(...scores);
  const appeal = Float64Array.from(scores, (score) =>
    Math.exp(Math.max(score - best, -MAX_GAP * SPREAD) / SPREAD),
  );
  const underDuty = !talonLasts(hand);

  return (held, played) => {
    player.held = held;
    const choice = underDuty ? playableCards(hand, seat) : held.once;
    let total = 0;
    for (let rest = choice; rest !== NO_CARDS; rest = withoutFirst(rest)) total += appeal[firstOf(rest)]!;
    return PLAYS_ANY_CARD / sizeOf(choice) + ((1 - PLAYS_ANY_CARD) * appeal[played]!) / total;
  };
}

/**
 * Works like `quickCardLikelihood`, but the cards are scored again for each guess at the hand, which is more precise
 * and slower.
 */
export function closeCardLikelihood(
  before: Knowledge,
  seat: number,
  opening: Opening | undefined,
): CardLikelihood {
  const hand = cloneHand(before.hand);
  const beliefs = beliefsKnownTo(seat, before);
  const scorer = scorerFor(hand, seat, beliefs);
  const actions = CARD_ACTIONS[opening ?? 'play'];

  return memoized((held, played) => {
    hand.seats[seat]!.held = held;
    scorer.lookAt(hand, seat, beliefs);
    const ofPlayed = scorer.scoreOf(actions[played]!);
    let choices = 0;
    let total = 0;
    for (const verb of opening ? hand.rules.openings : NO_OPENING) {
      const cards = verb === 'play' ? playableCards(hand, seat) : openingCards(hand, seat, verb);
      for (let rest = cards; rest !== NO_CARDS; rest = withoutFirst(rest)) {
        choices++;
        total += Math.exp((scorer.scoreOf(CARD_ACTIONS[verb][firstOf(rest)]!) - ofPlayed) / CLOSE_SPREAD);
      }
    }
    return PLAYS_ANY_CARD / choices + (1 - PLAYS_ANY_CARD) / Math.max(1, total);
  });
}

/** The sampler changes one card at a time, so it often asks about the same hand again. */
function memoized(likelihoodOf: CardLikelihood): CardLikelihood {
  const keys = new Float64Array(CACHE_SLOTS).fill(-1);
  const answers = new Float64Array(CACHE_SLOTS);
  return (held, played) => {
    const key = (held.once * (ALL_CARDS + 1) + held.twice) * CARDS.length + played;
    const slot = (held.once + held.twice) % CACHE_SLOTS;
    if (keys[slot] !== key) {
      keys[slot] = key;
      answers[slot] = likelihoodOf(held, played);
    }
    return answers[slot]!;
  };
}

/** Returns what `seat` certainly knew about each seat. */
function beliefsKnownTo(seat: number, before: Knowledge): Beliefs[] {
  const { hand, signalled } = before;
  return beliefsOf(before).map((all, other) => {
    const isPartner = sideAt(hand, other) === sideAt(hand, seat);
    if (other === before.seat)
      return hand.seats[other]!.melded.once | (isPartner ? signalled[other]! : NO_BELIEFS);
    return isPartner ? all : all & ~signalled[other]!;
  });
}
