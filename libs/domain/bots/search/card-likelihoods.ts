// These functions weigh a seat's hand by how likely the club bot was to choose the card that the seat chose.
import {
  CARD_ACTIONS,
  CARDS,
  cloneHand,
  countIn,
  firstOf,
  has,
  heldBy,
  NO_CARDS,
  only,
  type Opening,
  openingCards,
  type Pile,
  playableCards,
  sideAt,
  sizeOf,
  talonLasts,
  withoutFirst,
} from '@gaigel/rules';
import { scorerFor } from '../club/card-scorer';
import { type Beliefs, NO_BELIEFS, worthSignalling } from '../common/beliefs';
import type { Knowledge } from '../common/knowledge';
import type { CardLikelihood } from './card-tracker';

const PLAYS_ANY_CARD = 0.05;
/** A card that scores this many points less than another is played 2.7 times less often. */
export const SPREADS = { close: 1.2, quick: 5, loose: 18 };
const MAX_GAP = 60;
const CACHE_BITS = 9;
const NO_OPENING = ['play'] as const;

/** A seat is about to choose a card. */
export interface Choice {
  /** What the viewer knows at this moment. */
  before: Knowledge;
  seat: number;
  opening: Opening | undefined;
  /** The cards that each seat has shown to everybody. */
  shown: readonly Beliefs[];
}

/** A partner who has yet to play, and its cards at the moment of the choice under the current guess. */
export interface PartnerBehind {
  seat: number;
  held: () => Pile;
}

/** Each card is scored once, as if the seat's other cards did not matter. */
export function quickCardLikelihood(choice: Choice, spread: number): CardLikelihood {
  const { before, seat, opening } = choice;
  const hand = cloneHand(before.hand);
  const player = hand.seats[seat]!;
  const scorer = scorerFor(hand, seat, beliefsAt(choice)).withHandSize(countIn(heldBy(hand, before.seat)));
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
    Math.exp(Math.max(score - best, -MAX_GAP * spread) / spread),
  );
  const underDuty = !talonLasts(hand);

  return (held, played) => {
    player.held = held;
    const choices = underDuty ? playableCards(hand, seat) : held.once;
    let total = 0;
    for (let rest = choices; rest !== NO_CARDS; rest = withoutFirst(rest)) total += appeal[firstOf(rest)]!;
    return PLAYS_ANY_CARD / sizeOf(choices) + ((1 - PLAYS_ANY_CARD) * appeal[played]!) / total;
  };
}

/**
 * The cards are scored again for each guess at the hand, and at what the partners signalled. That is more precise
 * and slower, and it lets a seat's card tell of its partners' cards too.
 */
export function closeCardLikelihood(choice: Choice, partners: PartnerBehind[]): CardLikelihood {
  const { before, seat, opening } = choice;
  const hand = cloneHand(before.hand);
  const certain = beliefsAt(choice);
  const beliefs = [...certain];
  const scorer = scorerFor(hand, seat, beliefs);
  const actions = CARD_ACTIONS[opening ?? 'play'];

  const likelihoodOf = memoized((held, played, signalled) => {
    hand.seats[seat]!.held = held;
    // The scorer pools the signals of all partners, so one of them can stand for the rest.
    if (partners[0]) beliefs[partners[0].seat] = certain[partners[0].seat]! | signalled;
    scorer.lookAt(hand, seat, beliefs);
    const ofPlayed = scorer.scoreOf(actions[played]!);
    let others = 0;
    let total = 1;
    for (const verb of opening ? hand.rules.openings : NO_OPENING) {
      const cards = verb === 'play' ? playableCards(hand, seat) : openingCards(hand, seat, verb);
      for (let rest = cards; rest !== NO_CARDS; rest = withoutFirst(rest)) {
        const action = CARD_ACTIONS[verb][firstOf(rest)]!;
        if (action === actions[played]) continue;
        others++;
        total += Math.exp((scorer.scoreOf(action) - ofPlayed) / SPREADS.close);
      }
    }
    return PLAYS_ANY_CARD / (others + 1) + (1 - PLAYS_ANY_CARD) / total;
  });

  return (held, played) => {
    let signalled = NO_BELIEFS;
    for (const partner of partners) signalled |= worthSignalling(hand, partner.held());
    return likelihoodOf(held, played, signalled);
  };
}

type Weighing = (held: Pile, played: number, signalled: Beliefs) => number;

/** The sampler changes one card at a time, so it often asks about the same hand again. */
function memoized(weigh: Weighing): Weighing {
  const keys = new Int32Array(3 << CACHE_BITS);
  const answers = new Float64Array(1 << CACHE_BITS);
  return (held, played, signalled) => {
    const cards = held.once | (played << CARDS.length);
    const slot = Math.imul(cards + 3 * held.twice + 5 * signalled, 0x9e3779b1) >>> (32 - CACHE_BITS);
    const at = 3 * slot;
    if (keys[at] !== cards || keys[at + 1] !== held.twice || keys[at + 2] !== signalled) {
      keys[at] = cards;
      keys[at + 1] = held.twice;
      keys[at + 2] = signalled;
      answers[slot] = weigh(held, played, signalled);
    }
    return answers[slot]!;
  };
}

/** Returns what the choosing seat certainly knew about each seat. */
function beliefsAt({ before: { hand, signalled }, seat, shown }: Choice): Beliefs[] {
  return shown.map(
    (cards, other) => cards | (sideAt(hand, other) === sideAt(hand, seat) ? signalled[other]! : NO_BELIEFS),
  );
}
